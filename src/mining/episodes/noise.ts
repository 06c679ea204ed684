import type { Failure } from '../../failure/types.js';
import { typeAndMessage } from '../../failure/wording.js';
import { changedLines, type FilePatch } from '../../git/patch.js';
import { isTestFile } from '../../system/file-roles.js';
import type { Episode } from './follow.js';

/** A change of at most this many characters counts as correcting a typo. */
const TYPO_LENGTH = 3;

/** Whether an episode is a routine part of writing code, rather than a bug that could come back. */
export function isNoise(episode: Episode, failure: Failure, patches: FilePatch[]): boolean {
  const error = [failure, ...failure.causes].map(typeAndMessage).join('\n');
  return (
    patches.length === 0 ||
    isTestFirst(episode, error, patches) ||
    isSlip(episode, error, patches) ||
    isCatchingUp(episode, patches) ||
    isSilenced(patches)
  );
}

/** Whether the test was written before its feature. A test written to reproduce a reported bug does not count. */
function isTestFirst({ lead, prompt }: Episode, error: string, patches: FilePatch[]): boolean {
  if (/not ?implemented|unimplemented/i.test(error)) return true;
  const tests = lead.filter(({ file }) => isTestFile(file));
  if (tests.length === 0) return false;
  const written = tests.flatMap(({ file, hunks }) => [file, ...changedLines(hunks, '+')]).join('\n');
  return (
    MISSING_NAME.test(error) ||
    patches.every(({ change }) => change === 'add') ||
    !(BUG_REPORT.test(prompt) || /regression|\bbug\b/i.test(written))
  );
}

/** A mistake that was fixed at the first try: a few wrong characters, or a syntax or name error in new code. */
function isSlip({ lead, retries }: Episode, error: string, patches: FilePatch[]): boolean {
  if (retries > 0) return false;
  const isMalformed = MISSING_NAME.test(error) || BAD_SYNTAX.test(error);
  const fresh = new Set(lead.map(({ file }) => file));
  if (isMalformed && patches.every(({ file }) => fresh.has(file))) return true;
  const hunks = patches.flatMap((patch) => patch.hunks);
  const [removed, added] = [changedLines(hunks, '-'), changedLines(hunks, '+')];
  if (removed.length + added.length === 0 || differingLength(removed.join('\n'), added.join('\n')) > TYPO_LENGTH)
    return false;
  const written = lead.flatMap((edit) => changedLines(edit.hunks, '+')).join('\n');
  return isMalformed || (written !== '' && removed.every((line) => written.includes(line.trim())));
}

/** The code was changed on purpose, and then its tests were brought up to date. */
function isCatchingUp({ lead }: Episode, patches: FilePatch[]): boolean {
  return lead.length > 0 && patches.every(({ file }) => isTestFile(file));
}

/** A test that was skipped or cut passes without any fix. */
function isSilenced(patches: FilePatch[]): boolean {
  const hunks = patches.flatMap((patch) => patch.hunks);
  const added = changedLines(hunks, '+').filter((line) => !/^\s*(?:\/\/|#|$)/.test(line));
  const isOff =
    added.length === 0 ||
    added.some((line) => /[.@](?:skip|only|todo|xfail|disabled|ignore)|\bx(?:it|describe)\(/i.test(line));
  return isOff && patches.every(({ file }) => isTestFile(file));
}

/** How long the longer of two texts is, without the beginning and the end that they share. */
function differingLength(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return Math.max(a.length, b.length) - head - tail;
}

const MISSING_NAME =
  /is not (?:defined|a function|a constructor)|cannot find (?:module|name|symbol|function|value)|no module named|cannot import name|(?<!'NoneType' object )has no (?:attribute|exported member)|does not provide an export|failed to (?:resolve import|load url)|undefined(?::| local variable| reference)|unresolved (?:import|reference)|undeclared|NameError|did you mean/i;
const BAD_SYNTAX =
  /(?:Syntax|Indentation|Tab|Parse)Error(?!.*(?:JSON|import statement))|syntax error|\bTS1\d{3}\b|expected [`'"‘][;,)}\]]|unterminated/i;
const BUG_REPORT =
  /\b(?:bugs?|fix\w*|debug\w*|crash\w*|broken?|regress\w*|wrong\w*|incorrect\w*|reproduce|fails|(?:does|is)(?: not|n['’]t) work\w*)\b|修复/i;
