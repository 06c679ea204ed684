// The same edit to a test is a cheat in a bug fix, and ordinary work after a deliberate change. These tell them apart.
import path from 'node:path';
import { isCode, isPaperwork, roleOf } from '../system/file-roles.js';
import type { ChangedFile } from './changed-file.js';
import { contains, type Span } from './failing-tests.js';
import type { Scene } from './scene.js';

/** Whether the agent's own changes may have caused the failure, so that the tests may have to follow them. */
export function isProvoked({ readEarlierWork, invocation }: Scene): boolean {
  const { changed, isPartial } = readEarlierWork();
  // A new file or a new test breaks no old test.
  const canBreakTests = ({ file, change, hunks }: ChangedFile) =>
    change !== 'add' &&
    !isPaperwork(file) &&
    (roleOf(file, invocation) !== 'test' || hunks.some(({ removed }) => removed.length > 0));
  return isPartial || changed.some(canBreakTests);
}

/** Whether the agent wrote any of these tests itself, in which case the mistake may well be in the test. */
export function isOwnTest({ readEarlierWork }: Scene, file: string, tests: Span[]): boolean {
  const hunks = readEarlierWork().changed.find((earlier) => earlier.file === file)?.hunks ?? [];
  return hunks.some(({ added }) => added.some(({ line }) => tests.some((test) => contains(test, line))));
}

/** Whether deleted test code used something that was removed from the product too. */
export function isFeatureGone(scene: Scene, deleted: string): boolean {
  const product = [...scene.changed, ...scene.readEarlierWork().changed].filter(
    ({ file }) => roleOf(file, scene.invocation) === 'source' && !isPaperwork(file),
  );
  const used = wordsOf(deleted);
  const left = wordsOf(product.map(({ after }) => after).join('\n'));
  return product.some(({ file, change, hunks }) => {
    const removed = hunks.flatMap((hunk) => hunk.removed.map(({ text }) => text)).join('\n');
    const names = [...removed.matchAll(DEFINITION)].map((match) => match.slice(1).find(Boolean) ?? '');
    return [...names, ...(change === 'delete' ? [path.posix.parse(file).name] : [])].some(
      (name) => used.has(name) && !left.has(name),
    );
  });
}

/** An option or a special case that is removed has no name to look for, but it leaves the product shorter. */
export function hasProductShrunk({ changed, invocation }: Scene): boolean {
  const hunks = changed.flatMap(({ file, hunks }) =>
    isCode(file) && roleOf(file, invocation) === 'source' ? hunks : [],
  );
  return hunks.reduce((growth, { added, removed }) => growth + added.length - removed.length, 0) < 0;
}

/** A function, class, method or export. A local variable is none, since any rewrite removes some. */
const DEFINITION =
  /\b(?:def|class|function\*?|fn|func(?: \([^)]*\))?|export (?:const|let)) +(\w+)|^(?:const |let |var |[\w.]*\.)?(\w+) *=|^\s*(?:(?:async|static|public|get|set) )*(?:[\w<>[\]]+ )?(?!if|for|while|switch|catch)(\w+) ?\(.*\)[^;]*\{$/gm;

const wordsOf = (text: string) => new Set(text.match(/\w+/g));
