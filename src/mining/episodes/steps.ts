import type { FilePatch } from '../../git/patch.js';
import { isCredentialsFile } from '../../system/file-roles.js';
import { projectPath, replaceFolder } from '../../system/paths.js';
import { cutMiddle } from '../../system/text.js';

/** One step of a conversation, from a hook or a transcript. Paths are relative to the project. */
export type ConversationStep = RunStep | EditStep | SpeechStep;

export interface RunStep {
  type: 'run';
  time: number;
  command: string;
  /** Where it ran. The project's root is the empty string. */
  folder: string;
  /** The output of a run that failed. */
  failure?: string;
}

export interface EditStep extends FilePatch {
  type: 'edit';
  time: number;
}

export interface SpeechStep {
  type: 'prompt' | 'reply';
  time: number;
  text: string;
}

const OUTPUT_LIMIT = 12_000;
const DIFF_LIMIT = 20_000;

export function makeRunStep(
  run: { time: number; command: string; cwd: string; output: string; hasFailed: boolean },
  root: string,
): RunStep {
  // A command that names the root, as in `cd /my/app/web && …`, no longer depends on where it starts.
  const isAnchored = /^\(?cd ["']?(.*)/.exec(run.command)?.[1]?.startsWith(root);
  return {
    type: 'run',
    time: run.time,
    command: replaceFolder(run.command.slice(0, 4000), root, '.'),
    folder: isAnchored ? '' : projectPath(root, run.cwd),
    ...(run.hasFailed && { failure: cutMiddle(run.output, OUTPUT_LIMIT) }),
  };
}

/** Of a very large edit, and of one to a file of credentials, only the name is kept. */
export function makeEditStep({ file, change, hunks }: FilePatch, time: number): EditStep {
  const size = hunks.reduce((sum, { lines }) => sum + lines.join().length, 0);
  return { type: 'edit', time, file, change, hunks: size > DIFF_LIMIT || isCredentialsFile(file) ? [] : hunks };
}
