import type { ErrorFormat } from './error-format.js';
import { STACKS } from './stacks.js';

/** Crashes and logged errors that one pattern describes. Those that need code are in `crashes/`. */
export const CRASH_FORMATS: Record<string, ErrorFormat> = {
  'Firefox and Safari': {
    marks: ['@http', '@file:', '@webpack', '@moz-'],
    pattern:
      /^(?:Uncaught (?:\(in promise\) )?)?(?:(?<type>\w{0,60}(?:Error|Exception)): )?(?<message>[^\s@].*)(?<!:\d+)(?=\n *(?:[^\s@]{0,200}|\w+ code)@\S+:\d+:\d+$)/m,
    stack: STACKS.firefox,
  },
  Elixir: {
    marks: ['** ('],
    pattern: /\*\* \((?<type>[\w.]+)\) (?<message>.*)(?<detail>(?:\n+ {4,}(?![\s(:]|\S+:\d+: ).*){0,8})/,
    stack: STACKS.elixir,
  },
  'Flutter framework': {
    marks: ['When the exception was thrown'],
    pattern:
      /^The following (?:message|assertion|(?<type>\w+)(?: object)?) was thrown(?:.*\n){0,3}?.*:\n(?<message>.+)(?<detail>(?:\n(?!The relevant|When the exception).+){0,8})/m,
    stack: STACKS.dart,
  },
  Dart: {
    marks: ['Unhandled exception:', 'Unhandled Exception: '],
    pattern:
      /Unhandled [Ee]xception:\s(?:(?<type>\w{0,60}(?:Error|Exception))(?::| (?=\()) ?)?(?<message>.*)(?<detail>(?:\n(?!#\d).+){0,8})/,
    stack: STACKS.dart,
  },
  Rails: {
    marks: ['):\n'],
    pattern: /(?:^|: )(?<type>[A-Z]\w{1,60}(?:::\w+){0,5}) \((?<message>.+(?:\n.*){0,6}?)\):$/m,
    stack: STACKS.ruby,
  },
  Gin: {
    marks: ['panic recovered:'],
    pattern: /(?<type>panic) recovered:\n(?:(?:.+\n){0,40}?\n+)?(?<message>.+)(?=\n\S+\.go:\d+ \(0x)/,
    stack: STACKS.gin,
  },
  Lua: {
    marks: ['stack traceback:'],
    pattern: /(?<file>[^\s:]{1,300}\.lua):(?<line>\d+): (?<message>.*)(?=\nstack traceback:)/,
    stack: STACKS.lua,
  },
  'Windows PowerShell': {
    marks: [' char:'],
    pattern:
      /^(?<message>.+(?:\n.+){0,3}?)\nAt (?<file>.+?):(?<line>\d+) char:\d+(?<!At line:.*)$(?:\n\+ +(?<detail>.*))?(?:(?:\n\+.*){0,4}\n +\+ CategoryInfo +: .*, (?<type>\w+)$)?/m,
  },
  'PowerShell 7': {
    marks: ['Line |'],
    pattern:
      /^(?<type>[\w-]+): (?<file>.+):(?<line>\d+)(?::\d+)?\nLine \|\n.*?\| +(?<detail>.*)\n +\| +~+\n +\| (?<message>.*(?:\n +\| .*){0,8})/m,
  },
  Swift: {
    marks: ['.swift:'],
    pattern: /^(?<file>\S+\.swift):(?<line>\d+): (?:Fatal error|Precondition failed): (?<message>.*)/m,
  },
  'C assert': {
    marks: [': Assertion '],
    pattern: /^[^\s:]+: (?<file>[^\s:]+):(?<line>\d+): (?<name>.+?): (?<message>Assertion [`'].* failed)/m,
  },
  'libstdc++': {
    marks: ['terminate called'],
    pattern: /^terminate called after throwing an instance of '(?<type>.+)'(?:\n +what\(\): +(?<message>.*))?/m,
  },
  'libc++': { marks: ['libc++abi'], pattern: /^libc\+\+abi: .* exception of type (?<type>\S+): (?<message>.*)/m },
};

/** Build errors that one pattern describes. Those with the place and the message on one line are in `diagnostics/`. */
export const BUILD_FORMATS: Record<string, ErrorFormat> = {
  'Next.js': {
    marks: ['Type error: ', 'Module not found: ', 'Syntax error: '],
    pattern:
      /^(?:ERROR in | ⨯ )?(?<file>\.{0,2}\/\S+?\.\w+)(?:[: ](?<line>\d+):[\d-]+)?\n(?:Type error: |(?=Module not found: |Syntax error: ))(?<message>.*)(?<detail>(?:\n {2,}[A-Z].*){0,6})/m,
  },
  'Next.js (SWC)': {
    marks: ['Failed to compile'],
    pattern: /^(?<file>\.\/\S+\.\w+)\nError: *\n? +[x×] (?<message>.*)(?:\n.*\[(?:.*:)?(?<line>\d+):\d+\])?/m,
  },
  'Vite build': {
    marks: ['error during build:'],
    pattern:
      /^error during build:\n(?:(?<type>\w*Error): )?(?:\S+ \(\d+:\d+\): )?(?<message>.+)(?<detail>(?:\n(?!file: | +at ).+){0,6})(?:\nfile: (?<file>.+?)(?::(?<line>\d+):\d+)?$)?/m,
  },
  'Vite server': {
    marks: ['[vite] '],
    pattern:
      /\[vite\] (?:\(\w+\) )?(?:Internal server|Pre-transform) error: (?<message>.*)(?:\n.*){0,6}?\n {2}File: (?<file>.+?)(?::(?<line>\d+):\d+)?$/m,
  },
  'Deno check': {
    marks: [' [ERROR]: '],
    pattern: /(?<type>TS\d+) \[ERROR\]: (?<message>.*)(?:\n.*){0,12}?\n {4}at (?<file>\S+?):(?<line>\d+):\d+$/m,
  },
  Terraform: {
    marks: ['.tf line ', '.tfvars line ', '.hcl line '],
    pattern:
      /^(?:│ )?Error: (?<message>.*)\n(?:│?\n|│? +with .*\n){1,3}│? +on (?<file>\S+) line (?<line>\d+)(?:, in (?<name>.*))?:(?:\n│? +[\d├│].*){0,20}(?:\n│?\n(?:│ )?(?<detail>.*))?/m,
  },
  CMake: {
    marks: ['CMake Error'],
    pattern: /^CMake Error at (?<file>[^:\n]+):(?<line>\d+).*(?<detail>(?:\n.+){0,24})/m,
  },
  // Biome gives warnings the same header, and tells them apart by the sign before the message.
  Biome: {
    marks: ['━━'],
    pattern:
      /^(?<file>\S+?)(?::(?<line>\d+):\d+)? (?<type>lint\/\S+|assist\/\S+|parse|format) +(?:FIXABLE +)?━.*\n\n +[×✖] (?<message>.*)/m,
  },
};
