import path from 'node:path';
import { tryGit } from '../../git/command.js';
import { parsePatch } from '../../git/patch.js';
import type { Memory } from '../../memory/location.js';
import { isPaperwork } from '../../system/file-roles.js';
import { statIfPresent } from '../../system/files.js';
import { type EditStep, makeEditStep } from '../episodes/steps.js';

const MOST_FILES = 10;
/** What a command rewrites by itself as it runs. */
const OUTPUT =
  /(?:^|\/)(?:dist|build|out|coverage|generated|tmp)\/|\.(?:log|txt|out|snap|xml|csv|db|sqlite\d?|pyc|tsbuildinfo)$/;

/**
 * The tracked files that were changed since a time without an editing tool: by `sed`, a script or the user.
 * Their earlier state is unknown, so the diff is against HEAD.
 */
export async function findDiskEdits({ context, project }: Memory, since: number): Promise<EditStep[]> {
  if (!project.git) return [];
  const diff = async (...args: string[]) => {
    const options = { cwd: project.root, timeoutMs: 3000 };
    const { exitCode, stdout } = await tryGit(
      context,
      ['diff', '--relative', '--no-renames', 'HEAD', ...args],
      options,
    );
    return exitCode === 0 ? stdout.toString() : '';
  };
  const isFresh = (file: string) => (statIfPresent(path.join(project.root, file))?.mtimeMs ?? 0) > since;
  const files = (await diff('--name-only', '-z'))
    .split('\0')
    .filter((file) => file && !OUTPUT.test(file) && isFresh(file));
  if (files.length === 0 || files.length > MOST_FILES) return [];
  return parsePatch(await diff('--', ...files))
    .filter(({ file, hunks }) => hunks.length > 0 && !isPaperwork(file))
    .map((patch) => makeEditStep(patch, since));
}
