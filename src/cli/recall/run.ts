import { constants } from 'node:os';
import { parseOutput } from '../../failure/parse.js';
import type { Memory } from '../../memory/location.js';
import { type SearchResult, search } from '../../recall/search.js';
import { leadingMatch, renderHint } from '../../recall/views/render.js';
import type { Context } from '../../system/context.js';
import { errorMessage } from '../../system/errors.js';
import { type ProcessResult, runProcess } from '../../system/process.js';
import { type Define, memoryOption } from '../command.js';
import { interruptSignal } from '../interrupt.js';

export const runCommand: Define = (command, terminal) => {
  const { context } = terminal;
  const memory = memoryOption(command, terminal);
  command
    .description('run a command, and add what memory knows if it fails')
    .argument('<command...>', 'after "--"; a single quoted one goes to the shell')
    .examples('run -- npm test')
    .showHelpAfterError('(put -- before the command, as in: run -- npm test --silent)')
    .action(async ([program, ...args]: [string, ...string[]]) => {
      const stop = new AbortController();
      const stdout = terminal.isJson ? process.stderr : process.stdout;
      // When a reader such as `head` closes the pipe, stop the command, as SIGPIPE would have without us in between.
      stdout.on('error', () => stop.abort());
      const result = await runProcess(
        context,
        args.length === 0 && /[\s|&;<>]/.test(program) ? { shell: program } : [program, ...args],
        {
          timeoutMs: Number.POSITIVE_INFINITY,
          signal: AbortSignal.any([stop.signal, interruptSignal()]),
          isBrief: true,
          passThrough: { stdout, stderr: process.stderr },
        },
      );
      if (result.ending === 'not_started')
        context.progress(
          `error: ${program} could not be started: ${result.output}\nCheck its name, and that it is on PATH.`,
        );
      const exit_code = exitCodeOf(result);
      process.exitCode = exit_code;
      const hasFailed = exit_code !== 0 && (result.ending === 'exited' || result.ending === 'signalled');
      const recalled = hasFailed
        ? await recall(memory, result.output).catch((error) => context.warn(errorMessage(error)))
        : undefined;
      const hint = recalled && withRequestForOutcome(context, recalled);
      if (hint && !terminal.isJson) context.progress(`\n${hint}`);
      terminal.print({ exit_code, ...recalled }, () => '');
    });
};

async function recall(open: () => Memory, output: string) {
  const memory = open();
  const parsed = parseOutput(output, memory.project);
  return { failure: parsed.describe(), ...(await search(memory, parsed)) };
}

/** The exit code that a shell would report: 127 for "not found", and 128 plus the number of a signal. */
function exitCodeOf({ ending, exitCode, signal }: ProcessResult): number {
  if (ending === 'not_started') return 127;
  if (ending === 'aborted') return 130;
  return exitCode ?? 128 + Number(Reflect.get(constants.signals, signal ?? '') ?? 0);
}

/** No hook watches a terminal, so how the fix fared has to be reported. */
function withRequestForOutcome({ cli }: Context, result: SearchResult): string {
  const match = leadingMatch(result.matches);
  const request = `If you try its fix, record the result (worked, failed or modified): ${cli} outcome ${match?.id} worked`;
  return match ? `${renderHint(result)}\n${request}` : '';
}
