import type { Repository } from '../git/repository.js';
import { findCommit, type Snapshot } from '../git/snapshot.js';
import { DejabugError } from '../system/errors.js';

/** The commit at which a branch left its base. */
export interface ForkPoint {
  commit: Snapshot;
  /** The base, as it was given or found. */
  name: string;
}

const USUAL_BRANCHES = ['main', 'master', 'trunk', 'develop'];
/** GitHub, GitLab, Bitbucket and Jenkins name the branch that a pull request goes to. */
const TARGET_VARIABLES = [
  'GITHUB_BASE_REF',
  'CI_MERGE_REQUEST_TARGET_BRANCH_NAME',
  'BITBUCKET_PR_DESTINATION_BRANCH',
  'CHANGE_TARGET',
];

/**
 * Where `head` left the base: the given revision, or the pull request's target, or the default branch.
 * What has reached the base since then is not the branch's doing. Returns nothing if no base is known.
 */
export async function findForkPoint(
  repository: Repository,
  head: Snapshot,
  given?: string,
): Promise<ForkPoint | undefined> {
  const target = TARGET_VARIABLES.map((name) => repository.context.env[name]).find(Boolean);
  // A CI checkout has only the remote's copy of a branch.
  const names = given
    ? [given, `origin/${given}`]
    : target
      ? [`origin/${target}`, target]
      : await listDefaults(repository);
  for (const name of names) {
    const tip = await findCommit(repository, name);
    if (!tip) continue;
    const { exitCode, stdout } = await repository.attempt(['merge-base', tip, head]);
    if (exitCode === 0) return { commit: stdout.toString().trim(), name };
    if (await isShallow(repository)) throw missingHistory(name, `shares no commit with ${name}`);
    throw new DejabugError(
      `${name} and the branch have no commit in common.`,
      'Name the branch that it was made from with --base.',
    );
  }
  const wanted = given ?? target;
  if (await isShallow(repository)) throw missingHistory(wanted ?? 'main', `lacks ${wanted ?? 'the default branch'}`);
  if (!wanted) return undefined;
  throw new DejabugError(
    `"${wanted}" is not a commit in ${repository.top}.`,
    `Name a branch, tag or commit that "git log" shows, or fetch it: git fetch origin ${refspecOf(wanted)}`,
  );
}

async function listDefaults(repository: Repository): Promise<string[]> {
  const listing = await repository.git([
    'for-each-ref',
    '--format=%(refname) %(symref)',
    'refs/remotes',
    ...USUAL_BRANCHES.map((name) => `refs/heads/${name}`),
  ]);
  const refs = new Map(
    listing.split('\n').map((line) => line.replace(/refs\/(?:remotes|heads)\//g, '').split(' ') as [string, string]),
  );
  // A clone of one branch calls that branch the remote's HEAD, and the branch cannot be its own base.
  const { stdout: fetched } = await repository.attempt(['config', '--get-all', 'remote.origin.fetch']);
  const isSingleBranch = (name: string) => name === 'origin' && !fetched.includes('*');
  const remote = (name: string) => [
    ...(isSingleBranch(name) ? [] : [refs.get(`${name}/HEAD`) ?? '']),
    ...USUAL_BRANCHES.map((branch) => `${name}/${branch}`),
  ];
  return [...remote('upstream'), ...remote('origin'), ...USUAL_BRANCHES].filter((name) => name && refs.has(name));
}

async function isShallow(repository: Repository): Promise<boolean> {
  return (await repository.git(['rev-parse', '--is-shallow-repository'])) === 'true';
}

function missingHistory(base: string, problem: string): DejabugError {
  return new DejabugError(
    `This clone is shallow and ${problem}, so there is nothing to compare the branch with.`,
    `Fetch the history: git fetch --unshallow origin ${refspecOf(base)}\nIn GitHub Actions, give actions/checkout "fetch-depth: 0".`,
  );
}

/** What to fetch so that `base` names a commit. `HEAD~3` needs only more history. */
function refspecOf(base: string): string {
  const branch = base.replace(/^origin\/|[~^].*/g, '');
  if (branch === 'HEAD' || !/^\w[\w./-]*$/.test(branch)) return '';
  return /^[\da-f]{40,64}$/.test(branch) ? branch : `+${branch}:refs/remotes/origin/${branch}`;
}
