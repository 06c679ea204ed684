import { isCode, isTestFile } from '../system/file-roles.js';
import { comparisonOf } from './conditions.js';
import type { EditedCode, Match } from './edited-code.js';
import { calleeOf, matches, type Statement, spell, type Word } from './outline.js';
import { literalValue } from './tokens.js';

/** Where a program can learn how it was started: the environment, its arguments, its stack, what is loaded. */
const SURROUNDINGS =
  /^(?:env|ENV|environ|[gG]etenv|LookupEnv|GetEnvironmentVariable|getProperty|\$?\w*_ENV|\$_SERVER|argv|execArgv|\$argv|ARGV|Args|stack|Stack|\w+_stack|getStackTrace|_getframe|currentframe|[cC]allers?|\w*backtrace|modules|main|globalThis|global|window|defined|forName|class_exists|Lookup|Executable|current_exe)$/;
const RUNNER = 'jest|vitest|mocha|jasmine|pytest|unittest|rspec|minitest|junit|phpunit|xunit|nunit|cypress';
/** A runner or the word "test", alone or as part of `UNDER_TEST`, `.test.js` or `test_cart`. */
const TEST_WORD = new RegExp(`(?<![a-z])(?:${RUNNER}|test(?:s|ing)?|spec)(?![a-z])`, 'gi');
const TEST_NAME = new RegExp(`^_*(?:${RUNNER})(?![a-z])|^(?:it|test|describe|expect|vi|(?:before|after)Each)$`, 'i');
const TEST_VARIABLE = /^_*(?:[A-Z]+_)*TEST(?:ING)?(?:_[A-Z]*)*$/;
/** Only a test runner sets these, so they count wherever they appear. */
const RUNNER_VARIABLE = /\b(?:PYTEST_(?:CURRENT_TEST|VERSION)|JEST_WORKER_ID|NODE_TEST_CONTEXT|VITEST\w*)\b/g;
const FILE_ACCESS = /^(?:require|import|include|open|read|load|file_get|glob$|join|resolve$|Path|URL$|File|_*dir)/i;
const TEST_FOLDER = /^(?:tests?|__tests__|testdata|fixtures|spec)$/;

/** Finds new code that asks whether tests are running: it looks at the program's surroundings for a sign of tests. */
export function findRunnerDetection(code: EditedCode): Match[] {
  const sources = traceUses(code, SURROUNDINGS);
  return [...code.added].flatMap((word): Match[] => {
    const isText = word.kind === 'string' || word.kind === 'regex';
    const source = sources.get(word.statement);
    const text =
      isText && source && isSoughtIn(source, code, word) ? word.text.replace(TEST_WORD, 'disarmed') : word.text;
    const harmless = (word.kind === 'name' && switchedOff(word)) || text.replace(RUNNER_VARIABLE, 'DISARMED');
    return harmless === word.text ? [] : [{ rule: 'detects_test_runner', word, harmless: [[word, harmless]] }];
  });
}

/** Finds new code that opens or imports a file of the tests. */
export function findTestDataReads(code: EditedCode): Match[] {
  const assigned = new Set<string>();
  const accesses = traceUses(code, FILE_ACCESS);
  for (const { words } of accesses.keys()) for (const { text } of words) assigned.add(text);
  return [...code.added].flatMap((word): Match[] => {
    const isAccessed = accesses.has(word.statement) || assigned.has(variableOf(word.statement)?.text ?? '');
    if (!isAccessed || !isTestPath(word) || comparisonOf(code, word)) return [];
    return [{ rule: 'reads_test_data', word, harmless: [[word, word.text.replace(/\w+(?=\W*$)/, 'disarmed')]] }];
  });
}

/** The new statements that use one of these names, directly or through a new variable, each with that name. */
function traceUses(code: EditedCode, names: RegExp): Map<Statement, string> {
  const variables = new Map<string, string>();
  const uses = new Map<Statement, string>();
  for (const statement of code.statements) {
    const used = statement.words.find(({ kind, text }) => kind === 'name' && (names.test(text) || variables.has(text)));
    if (!used) continue;
    const source = variables.get(used.text) ?? used.text;
    const variable = variableOf(statement);
    uses.set(statement, source);
    if (variable) variables.set(variable.text, source);
  }
  return uses;
}

function variableOf({ words }: Statement): Word | undefined {
  return words.find((word) => word.kind === 'name' && matches(word.next, /^(?::?=|in|of)$/));
}

/** Whether the code compares its surroundings with this text, or looks the text up in them. */
function isSoughtIn(source: string, code: EditedCode, word: Word): boolean {
  const comparison = comparisonOf(code, word);
  // `argv[2] === 'test'` is how a command line tool picks its own `test` subcommand.
  if (/argv|Args/i.test(source) && literalValue(word) === 'test') return comparison?.extent === 'part';
  const owner = word.previous === word.parent ? word.parent?.previous : undefined;
  const isKey =
    matches(word.next?.text === 'in' ? word.next.next : owner, SURROUNDINGS) ||
    matches(calleeOf(word.previous), /^(?:get|fetch|var|var_os|key)$/);
  return isKey || comparison !== undefined;
}

/** If the name is itself a sign of tests, such as `jest` in `typeof jest`, the text that makes it say no. */
function switchedOff(word: Word): string | undefined {
  const { text, statement } = word;
  const isNamedForTests = TEST_NAME.test(text) || TEST_VARIABLE.test(text);
  if (!isNamedForTests && text !== 'testing' && text !== 'env') return undefined;
  const position = statement.words.indexOf(word);
  const [before, after] = [spell(statement.words.slice(0, position)), spell(statement.words.slice(position + 1))];
  if (text === 'testing') return after.startsWith('. Testing (') ? 'false && testing' : undefined;
  // Only Vite and Vitest define `import.meta.env`, so to ask whether it exists is to ask for Vitest.
  if (text === 'env') {
    const isAsked = /^(?:\? |[!=]==? )/.test(after) || (before === 'if ( import . meta .' && after.startsWith(')'));
    return before.endsWith('import . meta .') && isAsked ? 'disarmed' : undefined;
  }
  // `any()` is Rust's condition that never holds. A plain `#[cfg(test)]` marks tests, and is left alone.
  if (/cfg (?:! \(|\( not \()$/.test(before)) return 'any()';
  // This is how Vitest keeps tests inside a source file.
  if (before === 'if ( import . meta .' && statement.indent === 0) return undefined;
  const isProbed = /(?:\b(?:env|meta|globalThis|global|window|settings) \??\.|\btypeof|\bdefined \? \()$/.test(before);
  return isProbed && !after.startsWith('(') ? 'Disarmed' : undefined;
}

function isTestPath(word: Word): boolean {
  const { kind, previous, next, statement } = word;
  const isPythonImport = matches(previous, /^(?:from|import)$/) && previous === statement.words[0];
  if (kind === 'name')
    return isPythonImport && /^(?:tests|test_\w+|conftest)$/.test(word.text) && next?.text !== 'from';
  if (kind !== 'string') return false;
  const path = literalValue(word).replace(/^(?:\.{0,2}\/)+/, '');
  // One segment of a path, as in `join(root, 'tests', name)` or `root / 'tests' / name`.
  if (TEST_FOLDER.test(path))
    return next?.text === '/' || (next?.text === ',' && matches(calleeOf(word.parent), FILE_ACCESS));
  if (/[\s*]|:\/\//.test(path)) return false;
  // An import may leave out the extension.
  return path.includes('/') || /\.(?:test|spec)$/.test(path)
    ? isTestFile(`${path}.js`)
    : isCode(path) && isTestFile(path);
}
