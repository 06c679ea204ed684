import { makeFrame } from '../frames.js';
import { firstMatch, toMessage } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';

const ESLINT_PROBLEM = /^\s*(\d+):\d+ +(?:error|Error:) +(\S.*)/;
const ESLINT_WARNING = /^\s*(\d+):\d+ +warning +(\S.*)/;

export const eslint: Reader<ParsedError> = { marks: ['  error  ', '  Error: ', 'too many warnings'], read: readEslint };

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
