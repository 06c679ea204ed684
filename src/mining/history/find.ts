import fs from 'node:fs';
import path from 'node:path';
import { type CommitInFull, readChanges, readCommitsSince } from '../../git/log.js';
import type { FilePatch } from '../../git/patch.js';
import type { Memory } from '../../memory/location.js';
import { isPaperwork } from '../../system/file-roles.js';
import { plural } from '../../system/text.js';
import type { MinedFix } from '../mined-fix.js';
import { findDocstringEdits } from './docstrings.js';
import { hasSourceAndTests, isClaimed, isFix } from './judge.js';
import { proseOf, readAccount, withRealSubject } from './message.js';
import { mayBeFix, readSubject, revertedSubject } from './subjects.js';
import { type CommitTests, readTestNames } from './test-names.js';

/** The fixes and reverts in the history of HEAD, oldest first. A fix is known by its message or by its diff. */
export async function findInHistory(memory: Memory, since: number): Promise<MinedFix[]> {
  const { context, project } = memory;
  if (!project.git) {
    context.progress('No commits to read: this is not a git repository');
    return [];
  }
  if (fs.existsSync(path.join(project.git.commonDir, 'shallow')))
    context.warn('This clone is shallow, so older fixes are missed. To get them, run: git fetch --unshallow');
  const commits = (await readCommitsSince(context, project, since)).map(withRealSubject);
  const idsOf = (some: CommitInFull[]) => some.map(({ commit }) => commit);
  const claimed = new Set(commits.filter(isClaimed));
  // File names are cheap to list, and rule out most of the commits that do not say what they are.
  const silent = commits.filter((commit) => !claimed.has(commit) && mayBeFix(readSubject(commit.subject)));
  const names = await readChanges(context, project, idsOf(silent), { namesOnly: true });
  const chosen = commits.filter((commit) => claimed.has(commit) || hasSourceAndTests(names.get(commit.commit) ?? []));
  context.progress(`Reading ${plural(chosen.length, 'possible fix commit')}`);

  const changes = await readChanges(context, project, idsOf(chosen));
  const docstrings = await findDocstringEdits(memory, changes);
  for (const commit of chosen) {
    const patches = (changes.get(commit.commit) ?? []).filter((patch) => !docstrings.has(patch));
    if (!isFix(commit, patches, claimed.has(commit))) changes.delete(commit.commit);
  }
  const [tests, undone] = [await readTestNames(memory, changes), undoneCommits(commits)];
  return chosen.reverse().flatMap((commit) => {
    const patches = changes.get(commit.commit);
    return patches ? describe(commit, patches, tests.get(commit.commit), undone.get(commit.commit)) : [];
  });
}

/** Maps each commit that a revert undid to that revert. A revert that was itself undone does not count. */
function undoneCommits(newestFirst: CommitInFull[]): Map<string, string> {
  const undone = new Map<string, string>();
  for (const { commit: sha, body } of newestFirst) {
    const target = /This reverts commit ([0-9a-f]{40,64})/.exec(body)?.[1];
    if (target && !undone.has(sha)) undone.set(target, sha);
  }
  return undone;
}

function describe(commit: CommitInFull, patches: FilePatch[], tests?: CommitTests, undoneBy?: string): MinedFix {
  const prose = proseOf(commit);
  const { cause, fix, confidence } = readAccount(prose);
  const reverted = revertedSubject(commit.subject);
  const { scope, text } = readSubject(commit.subject);
  const title = reverted ? commit.subject : `${scope && `${scope}: `}${text}`;
  const remedy = reverted ? `Reverted "${reverted}".` : fix || commit.subject;
  return {
    source: { kind: 'git', ref: commit.commit },
    key: commit.commit,
    time: commit.time,
    symptom: `${title}\n\n${prose}`,
    cause,
    fix: `${undoneBy ? `Later reverted in ${undoneBy.slice(0, 10)}: ` : ''}${remedy}`,
    confidence,
    patches: patches.filter(({ file }) => !isPaperwork(file)),
    tags: [...(reverted ? ['revert'] : []), ...(undoneBy ? ['reverted'] : []), ...(scope ? [scope.toLowerCase()] : [])],
    extra: Object.fromEntries(Object.entries(tests ?? {}).filter(([, names]) => names.length > 0)),
  };
}
