import path from 'node:path';
import { readText, writeAtomic } from '../system/files.js';
import { removeFile } from '../system/platform/retry.js';
import { keepOldMarks, markForgotten } from './forgotten.js';
import { addToJournal, stampOf } from './journal.js';
import { filesWithId, loadStoredPatterns, unknownId } from './load.js';
import { isInMainCheckout, type Memory } from './location.js';
import { outcomeFiles } from './outcomes.js';
import { membersOf, type Pattern } from './pattern.js';
import { readFields } from './read-record.js';
import { keepUnread } from './rewrite.js';
import { derivedPatternsFolder, recordNames } from './sources.js';
import { ifPossible, recordText, removeFiles, withWriteLock } from './write.js';

/** Ids that mining makes from a source which is still there, and would make again. */
const MINED_ID = /^INC_(?:GIT|AUDIT|TRANSCRIPT|TRACE)_/;

/**
 * Deletes records with their outcomes and every line that the store keeps about them. If one is unknown, none goes.
 * From a linked worktree, the main checkout's copy is only hidden, since that checkout may be on another branch.
 * The search index loses them at its next update, which `forgetRecords` runs at once.
 */
export async function deleteRecords(memory: Memory, ids: string[]): Promise<void> {
  const records = ids.map((id) => {
    const copies = [...filesWithId(memory, 'incident', id), ...filesWithId(memory, 'pattern', id)];
    if (copies.length === 0) throw unknownId(memory, id);
    return { id, copies, kept: copies.find((file) => isInMainCheckout(memory, file)) };
  });
  const gone = new Set(ids);
  await withWriteLock(memory, () => {
    keepOldMarks(memory);
    for (const { id, kept } of records) {
      if (kept || MINED_ID.test(id)) markForgotten(memory, id);
      if (kept) memory.context.warn(`The main checkout still has ${kept}. To delete that too, run forget there.`);
    }
    for (const file of records.flatMap(({ copies }) => copies)) {
      const [folder, names] = [path.dirname(file), [path.basename(file)]];
      const before = stampOf(folder);
      removeFiles(ownFiles(memory, [file]));
      ifPossible(() => addToJournal(memory, { folder, before, after: stampOf(folder), names }));
    }
    dropLines(ownFiles(memory, outcomeFiles(memory)), gone);
    for (const pattern of loadStoredPatterns(memory)) dropMembers(memory, pattern, gone);
    dropDerived(memory, gone);
  });
}

/** Deletes the files that were derived from these records, since their text may have been a secret. The caller clears the index. */
export function dropDerived(memory: Memory, ids: Set<string>): void {
  dropLines(
    ownFiles(
      memory,
      memory.roots.map((root) => path.join(root, 'incidents.jsonl')),
    ),
    ids,
  );
  const folder = derivedPatternsFolder(memory);
  const patterns = recordNames(folder).map((name) => path.join(folder, name));
  const namesOne = (text = '') => text.match(/[\w-]+/g)?.some((word) => ids.has(word));
  removeFiles(patterns.filter((file) => namesOne(readText(file))));
  for (const derived of ['index.json', 'keyword-index.json', 'MEMORY_SUMMARY.md'])
    removeFile(path.join(memory.root, derived));
}

const ownFiles = (memory: Memory, files: string[]) => files.filter((file) => !isInMainCheckout(memory, file));

function dropLines(files: string[], ids: Set<string>): void {
  for (const file of files) {
    const lines = readText(file)?.split('\n') ?? [];
    const kept = lines.filter((line) => !ids.has(/"incident_id":\s*"([^"]*)"/.exec(line)?.[1] ?? ''));
    if (kept.length === lines.length) continue;
    if (kept.join('').trim() === '') removeFile(file);
    else writeAtomic(file, kept.join('\n'));
  }
}

function dropMembers(memory: Memory, pattern: Pattern, gone: Set<string>): void {
  if (!membersOf(pattern).some((id) => gone.has(id))) return;
  const { incident_ids, usage_history } = pattern;
  const isKept = (id: string) => !gone.has(id);
  const changed = {
    ...pattern,
    incident_ids: incident_ids?.filter(isKept),
    usage_history: { ...usage_history, recent_incidents: usage_history.recent_incidents.filter(isKept) },
  };
  for (const file of ownFiles(memory, filesWithId(memory, 'pattern', pattern.pattern_id)))
    writeAtomic(file, recordText(keepUnread(readFields(file), pattern, changed) as object));
}
