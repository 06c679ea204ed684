import fs from 'node:fs';
import path from 'node:path';
import { contextFile, readContext } from '../../flows/debug-mode/context/build.js';
import { listDebugModeRuns } from '../../flows/debug-mode/current.js';
import { giveOrder, initByHand } from '../../flows/debug-mode/hand/session.js';
import type { TrackName } from '../../flows/debug-mode/ids.js';
import { pollAgent } from '../../flows/debug-mode/status.js';
import type { Run } from '../../runs/flow.js';
import type { Context } from '../../system/context.js';
import { DejabugError, UsageError } from '../../system/errors.js';
import { oneLine } from '../../system/text.js';
import { positiveInteger } from '../arguments.js';
import type { Command } from '../command.js';
import { readInput } from '../input.js';
import { openRepo } from '../runs/options.js';
import type { Terminal } from '../terminal.js';
import { type CurrentOptions, onCurrent, openCurrent, PROJECT_ARGUMENT, trackArgument } from './options.js';

const PROMPT_ARGUMENT = ['<prompt>', 'a file, the text itself, or - for stdin'] as const;

export function defineAgentCommands(parent: Command, terminal: Terminal): void {
  const { context, print } = terminal;
  const printPoll = (run: Run, line: TrackName | 'context') => {
    const result = pollAgent(run, line);
    const { status, step, by, detail } = result;
    if (status === 'failed' || status === 'stopped') process.exitCode = 1;
    print(result, () => `${status}${step ? `: ${step} (${by})` : ''}${detail ? `\n${oneLine(detail, 600)}` : ''}`);
  };

  const builder = parent
    .command('context')
    .description('run, poll or read the context builder')
    .examples('debug-mode context run prompt.md .');
  onCurrent(builder, 'run', 'start the context builder in the background', 'context run prompt.md .')
    .argument(...PROMPT_ARGUMENT)
    .argument(...PROJECT_ARGUMENT)
    .action(async (given: string, repo: string | undefined, options: CurrentOptions) => {
      const prompt = await readPrompt(context, given);
      const memory = openRepo(terminal, { repo });
      const isFirst = repo !== undefined && !options.run && listDebugModeRuns(memory).length === 0;
      const run = isFirst ? (await initByHand(memory)).run : await openCurrent(terminal, options, repo);
      printPoll(await giveOrder(run, 'context', { prompt }), 'context');
    });
  onCurrent(builder, 'poll', 'say whether it is still running', 'context poll').action(
    async (options: CurrentOptions) => printPoll(await openCurrent(terminal, options), 'context'),
  );
  onCurrent(builder, 'read', 'print the context', 'context read').action(async (options: CurrentOptions) => {
    const run = await openCurrent(terminal, options);
    const text = readContext(run);
    if (!text)
      throw new DejabugError(
        `Run ${run.id} has no context yet.`,
        `See whether one is under way with: ${context.cli} debug-mode context poll\nStart one with: ${context.cli} debug-mode context run PROMPT`,
      );
    print({ run_id: run.id, path: contextFile(run), context: text }, () => text.trimEnd());
  });

  const codex = parent
    .command('codex')
    .description('run or poll a Codex iteration in a track')
    .examples('debug-mode codex run track-b 1 prompt.md');
  onCurrent(codex, 'run', 'start one in the background, also after the run has ended', 'codex run track-b 1 prompt.md')
    .addArgument(trackArgument())
    .argument('<n>', "the iteration's number", positiveInteger)
    .argument(...PROMPT_ARGUMENT)
    .action(async (track: TrackName, iteration: number, given: string, options: CurrentOptions) => {
      const prompt = await readPrompt(context, given);
      printPoll(await giveOrder(await openCurrent(terminal, options), track, { prompt, iteration }), track);
    });
  onCurrent(codex, 'poll', "say whether a track's agent is still running", 'codex poll track-b')
    .addArgument(trackArgument())
    .action(async (track: TrackName, options: CurrentOptions) =>
      printPoll(await openCurrent(terminal, options), track),
    );
}

/** A single word with a slash or an extension is read as a file name, so a mistyped path is an error, not a prompt. */
async function readPrompt(context: Context, given: string): Promise<string> {
  const isFile =
    given === '-' || /^\S*[./\\]\w\S*$/.test(given) || (given && fs.existsSync(path.resolve(context.cwd, given)));
  const prompt = (isFile ? await readInput(context, given) : given).trim();
  if (prompt) return prompt;
  throw new UsageError('The prompt is empty.', 'Say what the bug is, and what to try.');
}
