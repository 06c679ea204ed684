import fs from 'node:fs';
import path from 'node:path';
import { listFolder, parseJson, randomSuffix, readText, statIfPresent } from '../system/files.js';
import type { Memory } from './location.js';

/** What one of our writes changed in a folder, so that the index need not scan it. A lost entry only costs a scan. */
export interface JournalEntry {
  folder: string;
  before: string;
  after: string;
  names: string[];
}

export function journalFolder(memory: Memory): string {
  return path.join(memory.root, '.cache', 'journal');
}

/** Changes when a file in the folder comes, goes or is replaced; for a file, when it is edited. */
export function stampOf(place: string): string {
  const stats = statIfPresent(place);
  return stats ? `${stats.mtimeMs}:${stats.size}` : '';
}

export function addToJournal(memory: Memory, entry: JournalEntry): void {
  fs.mkdirSync(journalFolder(memory), { recursive: true });
  fs.writeFileSync(path.join(journalFolder(memory), `${Date.now()}-${randomSuffix(6)}`), JSON.stringify(entry));
}

/** The entries by file. A file that a killed writer left unfinished maps to undefined. */
export function readJournal(memory: Memory): Map<string, JournalEntry | undefined> {
  const files = listFolder(journalFolder(memory)).map((name) => path.join(journalFolder(memory), name));
  return new Map(files.map((file) => [file, parseJson(readText(file)) as JournalEntry | undefined]));
}
