import path from 'node:path';
import { describeFailure } from '../../failure/parse.js';
import type { Failure, ReportedError } from '../../failure/types.js';
import { typeAndMessage } from '../../failure/wording.js';
import { DejabugError } from '../../system/errors.js';
import { findProject } from '../../system/project.js';
import { redactDeep } from '../../system/redact.js';
import { fileAndLine, restInJson } from '../../system/text.js';
import { MEGABYTE } from '../../system/units.js';
import type { Define } from '../command.js';
import { readFailureText } from '../input.js';

const INPUT_LIMIT = 64 * MEGABYTE;
const SHOWN = 10;

export const parseCommand: Define = (command, terminal) => {
  command
    .description("read the error, frames and tests from a command's output")
    .argument('<file>', 'the saved output, or - for stdin')
    .option('--root <dir>', 'the folder that the command ran in, on any machine (default: this project)')
    .examples('parse test.log', 'parse - --root /home/ci/shop --json < ci.log')
    .action(async (file: string, options: { root?: string }) => {
      const { context } = terminal;
      const text = await readFailureText(context, file, INPUT_LIMIT);
      if (text.trim() === '')
        throw new DejabugError(
          `${file === '-' ? 'The input' : file} is empty.`,
          `Most tools report errors on stderr, so include it: <command> 2>&1 | ${context.cli} parse -`,
        );
      const given = options.root ?? findProject(context).root;
      // The output may come from another system, and `path.win32` recognises both Windows and POSIX absolute paths.
      const root = path.win32.isAbsolute(given) ? given : path.resolve(context.cwd, given);
      const failure = redactDeep(describeFailure(text, { root }));
      terminal.print(failure, () => render(failure));
    });
};

function render(failure: Failure): string {
  return [
    `${failure.kind}, fingerprint ${failure.fingerprint}`,
    renderError(failure),
    ...failure.causes.map((cause) => `Caused by ${renderError(cause)}`),
    ...(failure.failing_tests.length > 0 ? ['Failing tests:', ...indented(failure.failing_tests)] : []),
  ].join('\n');
}

function renderError(error: ReportedError): string {
  const { frames } = error;
  const own = frames.filter((frame) => frame.in_project);
  const places = (own.length > 0 ? own : frames).map(
    (frame) => `at ${fileAndLine(frame.file, frame.line)}${frame.function ? ` in ${frame.function}` : ''}`,
  );
  return [typeAndMessage(error), ...indented(places)].join('\n');
}

function indented(items: string[]): string[] {
  return [...items.slice(0, SHOWN), ...restInJson(items, SHOWN)].map((item) => `  ${item}`);
}
