// Whether a commit is a bug fix. No one sign settles that, so the signs in its message and its diff are weighed.
import type { CommitInFull } from '../../git/log.js';
import type { FilePatch } from '../../git/patch.js';
import { isTestFile } from '../../system/file-roles.js';
import { changelogEntry, changesInterface, isPlainFeature } from './features.js';
import { proseOf, withoutCommitList } from './message.js';
import { addsTest, behaviourChanges, isBuildFile, isProduct, isSmallEdit } from './shape.js';
import {
  claimsFix,
  describesFeature,
  describesUpkeep,
  fixesOnlyCode,
  isChore,
  readSubject,
  revertedSubject,
  tellsOfFault,
  tellsOfSpeed,
} from './subjects.js';

/** The least weight of a fix. A bare claim reaches it, and so does a small edit with a test. */
const ENOUGH = 2;
/** A commit that touches more files is a bulk change, even if its message calls it a fix. */
const FILE_LIMIT = 50;

/** Whether the message alone makes the commit a fix or a revert that is worth reading. */
export function isClaimed(commit: CommitInFull): boolean {
  const reverted = revertedSubject(commit.subject);
  const prose = proseOf(commit);
  if (reverted === undefined) {
    const subject = readSubject(commit.subject);
    return claimsFix(subject, commit.body) && !isChore(subject, prose);
  }
  // A revert of a revert or a merge is no fix. Nor is one of a chore or a cleanup, unless it says what that broke.
  if (/^(?:revert|merge)/i.test(reverted)) return false;
  const subject = readSubject(reverted);
  const change = /^(?:feat|refactor|perf)/.test(subject.type) ? { ...subject, type: '' } : subject;
  return prose !== '' || !(isChore(change, '') || describesUpkeep(change));
}

/** Whether a commit that claims nothing can be a fix, by the names of its files. */
export function hasSourceAndTests(files: FilePatch[]): boolean {
  const hasTests = files.some(({ file }) => isTestFile(file) || file.endsWith('.rs'));
  return hasTests && files.length <= FILE_LIMIT && files.some(({ file }) => isProduct(file));
}

export function isFix(commit: CommitInFull, patches: FilePatch[], isClaimed: boolean): boolean {
  const changes = behaviourChanges(patches);
  const [isTested, isSmall] = [addsTest(patches), isSmallEdit(changes)];
  if (changes.length === 0 || patches.length > FILE_LIMIT || !(isClaimed || (isTested && isSmall))) return false;

  const subject = readSubject(commit.subject);
  const entry = changelogEntry(patches);
  const message = [subject.text, withoutCommitList(proseOf(commit)), entry].join('\n');
  const isFaultTold = tellsOfFault(message);
  // A feature's account often mentions errors too, and what it adds may be an error class.
  const isFaultSubject = tellsOfFault(subject.text) && !describesFeature(subject);
  const fault = weigh(isClaimed ? isFaultTold : isFaultSubject, isFaultTold || /\bfix/i.test(entry));
  const otherWork = weigh(
    fixesOnlyCode(subject) || changes.every(({ file }) => isBuildFile(file)),
    describesFeature(subject) || describesUpkeep(subject) || tellsOfSpeed(message),
  );
  // A fix may need a new name or option too, so the diff alone never overrules a plain claim.
  const isPlainClaim = isClaimed && otherWork === 0 && revertedSubject(commit.subject) === undefined;
  const feature = isPlainClaim ? 0 : weigh(isPlainFeature(patches), changesInterface(patches));
  return weigh(isClaimed) + Number(isTested) + Number(isSmall) + fault - otherWork - feature >= ENOUGH;
}

/** A strong sign weighs 2, and a weak one 1. */
const weigh = (isStrong: boolean, isWeak = false) => (isStrong ? 2 : Number(isWeak));
