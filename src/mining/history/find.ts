import fs from 'node:fs';
import path from 'node:path';
import { type CommitInFull, readChanges, readCommitsSince } from '../../git/log.js';
import type { FilePatch } from '../../git/patch.js';
import type { Memory } from '../../memory/location.js';
import { isPaperwork, isTestFile } from '../../system/file-roles.js';
import { plural } from '../../system/text.js';
import type { MinedFix } from '../mined-fix.js';
import { findDocstringEdits } from './docstrings.js';
import { proseOf, readAccount, withRealSubject } from './message.js';
import { addsTestedName, behaviourChanges, hasShapeOfFix, isBuildFile, isProduct } from './shape.js';
import {
  claimsFix,
  describesFeature,
  describesUpkeep,
  isChore,
  isDoubtfulClaim,
  mayBeFix,
  readSubject,
  tellsOfHarm,
} from './subjects.js';
import { type CommitTests, readTestNames } from './test-names.js';

/** A commit that touches more files is a bulk change, even if its message calls it a fix. */
const FILE_LIMIT = 50;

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

function isClaimed(commit: CommitInFull): boolean {
  const reverted = revertedSubject(commit);
  const prose = proseOf(commit);
  if (reverted === undefined) {
    const subject = readSubject(commit.subject);
    return claimsFix(subject, commit.body) && !isChore(subject, prose);
  }
  // A revert of a revert is no fix. Nor is a revert of a chore or a cleanup, unless its message says what that broke.
  if (/^revert/i.test(reverted)) return false;
  const subject = readSubject(reverted);
  const change = /^(?:feat|refactor|perf)/.test(subject.type) ? { ...subject, type: '' } : subject;
  return prose !== '' || !(isChore(change, '') || describesUpkeep(change));
}

function hasSourceAndTests(files: FilePatch[]): boolean {
  const hasTests = files.some(({ file }) => isTestFile(file) || file.endsWith('.rs'));
  return hasTests && files.length <= FILE_LIMIT && files.some(({ file }) => isProduct(file));
}

function isFix(commit: CommitInFull, patches: FilePatch[], isClaimed: boolean): boolean {
  if (!isClaimed) return hasShapeOfFix(patches);
  const [subject, changes] = [readSubject(commit.subject), behaviourChanges(patches)];
  // "Fix #12: Add an export" closes a ticket, and is a feature.
  if (changes.length === 0 || patches.length > FILE_LIMIT || (describesFeature(subject) && addsTestedName(patches)))
    return false;
  // Many projects call every small commit a fix. A doubtful one needs a test, or a message that tells of harm.
  const isDoubtful = isDoubtfulClaim(subject) || changes.every(({ file }) => isBuildFile(file));
  return !isDoubtful || hasShapeOfFix(patches) || tellsOfHarm(`${commit.subject} ${proseOf(commit)}`);
}

function revertedSubject({ subject }: CommitInFull): string | undefined {
  return /^(?:revert(?:s|ed)?|roll ?back|back out)\b(?:\(.*?\))?:? *(.+)/i
    .exec(subject)?.[1]
    ?.replace(/^"(.*)".*/, '$1');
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
  const reverted = revertedSubject(commit);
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
