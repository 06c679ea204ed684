import { listChanges, listHunks } from '../../git/changes.js';
import { readVersion, withContent } from '../../git/files.js';
import type { Hunk, Line } from '../../git/patch.js';
import { editSnapshot, type FileEdits, type Snapshot } from '../../git/snapshot.js';
import { roleOf } from '../../system/file-roles.js';
import type { ProofSession } from '../session.js';

/** The ways in which runners mark a test as known to fail. */
const MARK = new RegExp(
  [
    /@(?:\w+\.)*(?:expectedFailure|xfail)\b(?:\((?:[^()]|\([^()]*\))*\))?/,
    /(?<=\b(?:it|test)(?:\.\w+)*)\.(?:failing|fails|todo)\b/,
    /\{\s*(?:todo|expectFailure):[^{},]*\}\s*,/,
    /\btest\.fail\(\);?/,
    /^\s*pending\b.*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** Whether a hunk takes away marks of an expected failure, and does nothing else. */
export function removesOnlyMarks({ removed, added }: Hunk): boolean {
  const join = (lines: Line[]) => lines.map(({ text }) => text).join('\n');
  const squeeze = (text: string) => text.replace(/^\s*(?:#|\/\/).*|\s/gm, '');
  const unmarked = join(removed).replace(MARK, '');
  return unmarked !== join(removed) && squeeze(unmarked) === squeeze(join(added));
}

/**
 * Takes out of the original tests the marks of an expected failure that the change removes. That only makes the tests
 * stricter, whereas with its mark a test fails once its bug is fixed.
 */
export async function withoutRemovedMarks(session: ProofSession, restored: Snapshot): Promise<Snapshot> {
  const { repository, invocation, base, change } = session;
  const removals = (await listHunks(repository, base, change)).filter(
    (hunk) => roleOf(hunk.file, invocation) === 'test' && removesOnlyMarks(hunk),
  );
  const edits: FileEdits = new Map();
  for (const { file, before, after } of await listChanges(repository, base, change)) {
    const own = removals.filter((hunk) => hunk.file === file);
    if (!before || own.length === 0) continue;
    const [lines = [], newLines = []] = await Promise.all(
      [before, after].map(async (version) => (await readVersion(repository, version)).split('\n')),
    );
    for (const { removed, added } of own.toReversed())
      lines.splice((removed[0]?.line ?? 1) - 1, removed.length, ...added.map(({ line }) => newLines[line - 1] ?? ''));
    edits.set(file, withContent(before, lines.join('\n')));
  }
  return editSnapshot(repository, restored, edits);
}
