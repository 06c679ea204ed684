import path from 'node:path';
import { type JournalEntry, stampOf } from '../../memory/journal.js';
import type { Memory } from '../../memory/location.js';
import { type RecordType, recordFolders, recordNames } from '../../memory/sources.js';
import { fileLine } from './build-segment.js';
import { fromStore } from './manifest.js';
import type { Index } from './reader.js';

/** The names of record files that may have come, gone or changed. */
export type ChangedNames = Record<RecordType, Set<string>>;

/** The folders that changed in a way that the journal does not account for, as when git wrote to them. */
export function foldersToScan(
  memory: Memory,
  index: Index,
  stamps: Record<string, string>,
  journal: JournalEntry[],
): string[] {
  return Object.keys({ ...index.manifest.stamps, ...stamps }).filter((place) => {
    const writes = journal.filter(({ folder }) => fromStore(memory, folder) === place);
    const next = new Map(
      writes.filter(({ before, after }) => before !== after).map(({ before, after }) => [before, after]),
    );
    let stamp = index.manifest.stamps[place] ?? '';
    for (let step = 0; step < writes.length; step++) stamp = next.get(stamp) ?? stamp;
    return stamp !== (stamps[place] ?? '') && !path.basename(place).startsWith('outcomes');
  });
}

export function findChanges(memory: Memory, index: Index, scanned: string[], journal: JournalEntry[]): ChangedNames {
  const names = { incident: new Set<string>(), pattern: new Set<string>() };
  const note = (file: string) =>
    names[path.basename(path.dirname(file)) === 'patterns' ? 'pattern' : 'incident'].add(path.basename(file));
  for (const { folder, names: written } of journal)
    for (const name of written) if (name.endsWith('.json')) note(path.join(folder, name));
  for (const damaged of index.manifest.damaged) note(damaged.path);
  if (scanned.length === 0) return names;

  const indexed = new Set(index.segments.flatMap((segment) => segment.liveFiles()));
  for (const { folder } of recordFolders(memory)) {
    const place = fromStore(memory, folder);
    for (const name of scanned.includes(place) ? recordNames(folder) : []) {
      const file = place + path.sep + name;
      if (indexed.size === 0 || !indexed.delete(fileLine(file, stampOf(folder + path.sep + name)))) note(file);
    }
  }
  for (const line of indexed) {
    const [file]: [string] = JSON.parse(line);
    if (scanned.includes(path.dirname(file))) note(file);
  }
  return names;
}
