import { isPartialClone, tryGit } from '../../git/command.js';
import type { Memory } from '../../memory/location.js';
import { startCommand } from '../../system/detach.js';

const TIMEOUT_MS = { hurried: 250, patient: 60_000 };
const MOST_COMMITS = 5000;

/**
 * The staged renames and those committed after `since`, newest first, each as `old<tab>new`. Where that would keep a
 * hook waiting it gives nothing, and has a background process list them.
 */
export async function listRenames(
  { context, project, mode }: Memory,
  { since, forHook }: { since?: string; forHook?: boolean },
): Promise<{ head: string; renames: string[] } | undefined> {
  const options = { cwd: project.root, timeoutMs: forHook ? TIMEOUT_MS.hurried : TIMEOUT_MS.patient };
  // Comparing contents in a partial clone would download them.
  const wanted = [isPartialClone(project) ? '-M100%' : '-M', '--diff-filter=R', '--name-status', '--relative'];
  const range = ['--ignore-missing', `--max-count=${MOST_COMMITS}`, 'HEAD', ...(since ? [`^${since}`] : []), '--'];
  const results = await Promise.all([
    tryGit(context, ['rev-parse', '--verify', '--quiet', 'HEAD'], options),
    tryGit(context, ['diff', '--cached', ...wanted], options),
    tryGit(context, ['log', '--format=', ...wanted, ...range], options),
  ]);
  if (forHook && results.some(({ ending }) => ending === 'timed_out')) {
    startCommand(context, ['check-file', '.', ...(mode === 'shared' ? ['--shared'] : [])]);
    return undefined;
  }
  const [head = '', ...listings] = results.map(({ stdout }) => stdout.toString());
  return { head: head.trim(), renames: listings.join('').match(/(?<=^R\d+\t)[^\t\n]+\t[^\t\n]+(?=\n)/gm) ?? [] };
}
