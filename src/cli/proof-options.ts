import { positiveInteger, positiveNumber, shellLine } from './arguments.js';
import type { Command } from './command.js';

export interface ProofOptions {
  cmd?: string;
  runs?: number;
  setup?: string;
  timeout?: number;
}

/** For a command that is given the failing command. */
export function withProofOptions(command: Command): Command {
  return withWorktreeOptions(
    command.option('--cmd <command>', 'the command that shows the bug by exiting non-zero', shellLine),
  );
}

/** For a command that runs the user's commands in a worktree. */
export function withWorktreeOptions(command: Command): Command {
  return command
    .option('--runs <count>', 'how often to try the reproduction, for a bug that shows only sometimes', positiveInteger)
    .option('--setup <command>', 'install or build in the worktree first', shellLine)
    .option('--timeout <seconds>', 'the deadline of each command (default: 300)', positiveNumber);
}

export function readWorktreeOptions({ runs, setup, timeout }: ProofOptions) {
  return { runs, setup, timeoutMs: timeout && timeout * 1000 };
}
