import { readCrash } from '../crash.js';
import { makeFrame } from '../frames.js';
import { allMatches, type Match, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { type Run, readCounts, readEach, toTest } from './run.js';

const RESULT = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (ok|FAILED|ignored)\b/;
const REPORT = /^---- (.+) stdout ----$/;
// A failed `assert!` with its own message prints like any panic, so its file and wording decide. These panics never are one.
const NOT_ASSERTED =
  /^(?:called `|index out of|attempt to |range |byte index|slice index|already |not (?:yet )?implemented|internal error|capacity overflow)|: [A-Z]\w+(?: \{|\(|$)/;

const EXPECTATION = /\b(?:should|expected|must|want|got)\b/;

export const cargo: Reader<Run> = {
  marks: ['test result: ', ' ... FAILED', ' stdout ----'],
  read(lines) {
    const recapped = allMatches(lines, /^failures:$/).flatMap(({ at }) => until(lines, /^(?! {4}\S)/, at + 1));
    return {
      tests: [
        ...allMatches(lines, RESULT).flatMap(({ groups: [name, word] }) => toTest(name, word)),
        ...recapped.flatMap((line) => toTest(line.trim(), 'failed')),
      ],
      counts: readCounts(lines, /^test result: \w+\. (.*ignored)/),
      errors: readEach(allMatches(lines, REPORT), (header) => readReport(lines, header)),
    };
  },
};

function readReport(lines: string[], { at, groups: [test = ''] }: Match): ParsedError {
  const report = until(lines, /^---- .+ stdout ----$|^failures:$/, at + 1);
  const crash = readCrash(report);
  if (crash) {
    const isAsserted =
      crash.error_type === 'panic' &&
      (/^tests\//.test(crash.frames[0]?.file ?? '') || EXPECTATION.test(crash.message)) &&
      !NOT_ASSERTED.test(crash.message);
    return { ...crash, ...(isAsserted && { kind: 'assertion_failure' }), at, test };
  }
  const note = report.findLast(Boolean)?.replace(/^(?:note|Error): /, '') ?? '';
  const [site = '', file, line] = / at (\S+\.rs):(\d+):\d+$/.exec(note) ?? [];
  const message = toMessage(note.replace(site, ''));
  const kind = message.includes('did not panic') ? 'assertion_failure' : 'runtime_exception';
  return { at, kind, error_type: null, message, frames: file ? [makeFrame(file, line)] : [], test };
}
