import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, toMessage } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';

const ESLINT_PROBLEM = /^\s*(\d+):\d+ +(?:error|Error:) +(\S.*)/;
const ESLINT_WARNING = /^\s*(\d+):\d+ +warning +(\S.*)/;
const BIOME_HEADER = /^(\S+?)(?::(\d+):\d+)? (lint\/\S+|assist\/\S+|parse|format) +(?:FIXABLE +)?━/;

export const linters: Reader<ParsedError> = {
  marks: ['  error  ', '  Error: ', 'too many warnings', '━━'],
  read: (lines) => readEslint(lines) ?? readBiome(lines),
};

function readEslint(lines: string[]): ParsedError | undefined {
  const failsOnWarnings = lines.some((line) => line.startsWith('ESLint found too many warnings'));
  const problem =
    firstMatch(lines, ESLINT_PROBLEM) ?? (failsOnWarnings ? firstMatch(lines, ESLINT_WARNING) : undefined);
  if (!problem) return undefined;
  const [line, text = ''] = problem.groups;
  const gap = text.lastIndexOf('  ');
  const rule = gap > 0 && /^[@\w/-]+$/.test(text.slice(gap + 2)) ? text.slice(gap + 2) : null;
  const file = lines.slice(0, problem.at).findLast((above) => /^(?!\d+:\d+ )\S/.test(above));
  return {
    at: problem.at,
    kind: 'compile_error',
    error_type: rule,
    message: toMessage(rule ? text.slice(0, gap) : text),
    frames: file && /\.\w+$/.test(file) ? [makeFrame(file, line)] : [],
  };
}

/** Biome gives warnings the same header, and tells them apart by the sign before the message. */
function readBiome(lines: string[]): ParsedError | undefined {
  for (const { at, groups } of allMatches(lines, BIOME_HEADER)) {
    const [file = '', line, rule = null] = groups;
    const message = /^\s+[×✖] (.*)/.exec(lines[at + 2] ?? '')?.[1];
    if (message) return { at, kind: 'compile_error', error_type: rule, message, frames: [makeFrame(file, line)] };
  }
  return undefined;
}
