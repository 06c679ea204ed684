import type { Context } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { statIfPresent } from '../system/files.js';
import type { GitLayout } from '../system/project.js';
import { tryGit } from './command.js';

/**
 * A repository's settings can name programs, so git refuses one that belongs to another user unless `safe.directory`
 * lists it. Git skips that check when GIT_DIR is set, as it is for every snapshot, so this asks it first.
 */
export async function checkOwnership(context: Context, { top, gitDir, commonDir }: GitLayout): Promise<void> {
  const user = process.geteuid?.();
  if ([top, `${top}/.git`, gitDir, commonDir].every((file) => statIfPresent(file)?.uid === user)) return;
  const { stderr } = await tryGit(context, ['rev-parse', '--git-dir'], { cwd: top });
  if (stderr.includes('safe.directory'))
    throw new DejabugError(
      `Git refuses ${top} for dubious ownership: it belongs to another user, and its settings could run programs.`,
      `If you trust it, run: git config --global --add safe.directory "${top}"`,
    );
}
