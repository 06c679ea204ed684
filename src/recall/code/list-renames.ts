import { isPartialClone, tryGit } from '../../git/command.js';
import type { Memory } from '../../memory/location.js';
import { startJob } from '../../system/detach.js';

/** A hook must stay unnoticeable; a command or a background job can wait for git. */
const TIMEOUT_MS = { hook: 250, command: 60_000 };
/** Bounds the first listing in a repository with a long history. */
const MOST_COMMITS = 5000;

/**
 * The staged renames and those committed after `since`, newest first, each as `old<tab>new`. If git is too slow for a
 * hook, this starts a background job to list them and returns undefined.
 */
export async function listRenames(
  { context, project }: Memory,
  { since, forHook }: { since?: string; forHook?: boolean },
): Promise<{ head: string; renames: string[] } | undefined> {
  const options = { cwd: project.root, timeoutMs: forHook ? TIMEOUT_MS.hook : TIMEOUT_MS.command };
  // Comparing contents in a partial clone would download them.
  const wanted = [isPartialClone(project) ? '-M100%' : '-M', '--diff-filter=R', '--name-status', '--relative'];
  const range = ['--ignore-missing', `--max-count=${MOST_COMMITS}`, 'HEAD', ...(since ? [`^${since}`] : []), '--'];
  const results = await Promise.all([
    tryGit(context, ['rev-parse', '--verify', '--quiet', 'HEAD'], options),
    tryGit(context, ['diff', '--cached', ...wanted], options),
    tryGit(context, ['log', '--format=', ...wanted, ...range], options),
  ]);
  if (forHook && results.some(({ ending }) => ending === 'timed_out')) {
    startJob(context, { name: 'list-renames' });
    return undefined;
  }
  const [head = '', ...listings] = results.map(({ stdout }) => stdout.toString());
  return { head: head.trim(), renames: listings.join('').match(/(?<=^R\d+\t)[^\t\n]+\t[^\t\n]+(?=\n)/gm) ?? [] };
}
