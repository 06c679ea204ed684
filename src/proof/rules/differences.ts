import path from 'node:path';
import type { Execution } from '../../execution/execute.js';
import { findCopiedBuild } from '../../execution/worktree/carry.js';
import { compareFailures } from '../../failure/compare.js';
import { listChanges } from '../../git/changes.js';
import { listFiles, withContent } from '../../git/files.js';
import { findHiddenEdits } from '../../git/hidden-edits.js';
import { fromRoot, type Repository } from '../../git/repository.js';
import { editSnapshot, type FileEdits, type Snapshot } from '../../git/snapshot.js';
import { isCode, roleOf } from '../../system/file-roles.js';
import { readText } from '../../system/files.js';
import { firstNames } from '../../system/text.js';
import { type ProofSession, runOn } from '../session.js';
import type { Rejection } from '../verdict.js';

/** A syntax error in every language. */
const UNLOADABLE = ')}] dejabug broke this file, to see whether it is loaded "\n';
const LOCAL_SERVER = /\b(?:localhost|127\.0\.0\.1):\d|reuseExistingServer/;
const PORT_TAKEN = /\bEADDRINUSE\b|address already in use/i;
const OUTSIDE =
  'If it talks to a server that is already running, or uses an installed copy, it tests your checkout and not the worktree. Have the command start its own server on a free port, or install the project with --setup.';

/** Local edits that git overlooks are on both sides, which surprises whoever made the fix in such a file. */
export async function warnOfHiddenEdits({ repository, warnings }: ProofSession): Promise<void> {
  for (const { file, flag } of await findHiddenEdits(repository)) {
    const message = `It is marked ${flag}, so your edits to it count as local settings, and both sides have them. If they belong to the fix, run "git update-index --no-${flag}" on it.`;
    warnings.push({ rule: 'hidden_edit', message, file });
  }
}

/**
 * When the change made no difference to the command, checks that the command runs the changed files at all, so that a
 * fix is not blamed for a stale build or a running server.
 */
export async function checkChangeIsRun(session: ProofSession, rejection: Rejection): Promise<Rejection> {
  const { repository, invocation, base, change, failing, withChange, warnings } = session;
  const isUnchanged =
    rejection.status === 'still_failing'
      ? withChange?.ending === 'exited' && compareFailures(failing?.failure, withChange.failure) === 'same'
      : rejection.status === 'not_reproduced' && !rejection.output && !session.request.mayFixNothing;
  const sources = (await listChanges(repository, base, change)).flatMap(({ file, before, after }) =>
    before && after && isCode(file) && roleOf(file, invocation) === 'source' ? file : [],
  );
  if (!isUnchanged || sources.length === 0) return rejection;
  if (withChange && PORT_TAKEN.test(withChange.output)) {
    const message = 'A port was taken on both sides. If a server of yours holds it, stop that server and try again.';
    warnings.push({ rule: 'port_taken', message });
  }
  const build = findCopiedBuild(repository);
  if (withChange && !build && !mayUseServer(session, withChange)) return rejection;

  const label = 'With the changed files broken, to see that they are used';
  const run = await runOn(session, await breakFiles(repository, change, sources), { label });
  if (withChange ? compareFailures(withChange.failure, run.failure) !== 'same' : !run.isPass) return rejection;
  const names = firstNames(
    sources.map((file) => fromRoot(repository, file)),
    3,
  );
  const seen = `The command gives the same result even with a syntax error in ${names}, so it does not run that code.`;
  if (build) return { status: 'error', summary: `${seen} ${describeCopiedBuild(build)}` };
  warnings.push({ rule: 'change_not_run', message: `${seen} ${OUTSIDE}` });
  return rejection;
}

/** The snapshot with a syntax error in place of each of these files. A command that still passes does not load them. */
export async function breakFiles(repository: Repository, snapshot: Snapshot, files: string[]): Promise<Snapshot> {
  const versions = await listFiles(repository, snapshot);
  const edits: FileEdits = new Map();
  for (const file of files) {
    const version = versions.get(file);
    if (version?.mode.startsWith('100')) edits.set(file, withContent(version, UNLOADABLE));
  }
  return editSnapshot(repository, snapshot, edits);
}

export function describeCopiedBuild(build: string): string {
  return `It may run ${build} instead, which "worktree.copy" brings from your checkout as it was last built. Build it with --setup or "worktree.setup".`;
}

/** For a command that failed at `verify --start`, and now passes on the very same files. */
export const PASSES_SINCE_START = `The command failed at "verify --start", and now passes on those same files, so something outside the worktree decides its result. ${OUTSIDE} If the bug shows only sometimes, add --runs 20.`;

function mayUseServer({ repository, invocation }: ProofSession, { output, tests }: Execution): boolean {
  const file = tests.find(({ status }) => status === 'failed')?.file;
  const test = file && readText(path.resolve(repository.root, file));
  return LOCAL_SERVER.test(`${invocation.text}${output}${test}`);
}
