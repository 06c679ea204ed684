import { checkMayDrive } from '../../runs/guard.js';
import { submitReply, submitSavedReplies } from '../../runs/submit.js';
import { viewRun } from '../../runs/view/read.js';
import { UsageError } from '../../system/errors.js';
import { positiveNumber } from '../arguments.js';
import type { Define } from '../command.js';
import { findConsent } from '../consent.js';
import { readInput } from '../input.js';
import { NEXT_SECONDS, printNext } from './carry.js';
import { openRun, type RepoOption, withRepo, withRun } from './options.js';

export const nextCommand: Define = (command, terminal) => {
  withRun(command)
    .description("for slash commands: take subagents' replies, and wait until the run needs more or ends")
    .option('--timeout <seconds>', 'how long to wait at most', positiveNumber, NEXT_SECONDS)
    .examples('next k3x9')
    .action((name: string | undefined, options: RepoOption & { timeout: number }) => {
      const run = openRun(terminal, name, options);
      for (const objection of submitSavedReplies(run)) terminal.context.progress(`A reply was refused: ${objection}.`);
      return printNext(terminal, run, { seconds: options.timeout });
    });
};

export const submitCommand: Define = (command, terminal) => {
  withRepo(command)
    .description('give a waiting run a reply, and go on as `next` does')
    .argument('<run>', "the run's id")
    .argument('<step>', 'the step that waits')
    .argument('[file]', 'the reply, or - for stdin', '-')
    .option('--reply <text>', 'the reply itself')
    .option('--from-user', 'the reply is the answer of the user, who is asked to confirm that')
    .option('--timeout <seconds>', 'how long to wait at most for what comes next', positiveNumber, NEXT_SECONDS)
    .examples('submit k3x9 check-h1 reply.json', `submit k3x9 confirm --reply 'It works now'`)
    .action(
      async (
        name: string,
        step: string,
        file: string,
        options: RepoOption & { reply?: string; fromUser?: boolean; timeout: number },
      ) => {
        const { context } = terminal;
        checkMayDrive(context);
        const run = openRun(terminal, name, options);
        const handedOut = viewRun(run).waiting_for.flatMap((request) => (request.step === step ? [] : request.step));
        const reply = options.reply ?? (await readInput(context, file));
        const consent = options.fromUser
          ? await findConsent(terminal, '--from-user', 'Is this your own answer?')
          : undefined;
        const objection = submitReply(run, step, reply, consent);
        if (objection) {
          context.progress(`The reply was refused: ${objection}.`);
          process.exitCode = 1;
        }
        await printNext(terminal, run, { seconds: options.timeout, handedOut });
      },
    );
};

const RUN_ID = /-\d{8}-\d{6}-/;

export const stateCommand: Define = (command, terminal) => {
  withRepo(command)
    .description("print a run's state, or one field of it")
    .argument('[field]', 'such as hypotheses, check_results, diagnosis or verification_status')
    .option('--run <id>', 'which run (default: the newest)')
    .examples('state verification_status', 'state diagnosis.location')
    .action((word: string | undefined, options: RepoOption & { run?: string }) => {
      const [field, name] = RUN_ID.test(word ?? '') ? [undefined, word] : [word, options.run];
      const { run_id, status, reason, state } = viewRun(openRun(terminal, name, options));
      const value = (field?.split('.') ?? []).reduce(pick, { run_id, status, reason, ...state });
      terminal.print(value, () => (typeof value === 'string' ? value : JSON.stringify(value, null, 2)));
    });
};

/** A field that the run has not filled yet is null, and so is any path into it. */
function pick(value: unknown, key: string): unknown {
  if (value === null) return null;
  const fields = typeof value === 'object' ? value : {};
  if (Object.hasOwn(fields, key)) return Reflect.get(fields, key);
  throw new UsageError(
    `The state has no field "${key}".`,
    `Its fields there are: ${Object.keys(fields).join(', ') || 'none'}.`,
  );
}
