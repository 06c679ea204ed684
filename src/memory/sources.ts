import path from 'node:path';
import { listFolder } from '../system/files.js';
import type { Memory } from './location.js';

export type RecordType = 'incident' | 'pattern';

interface RecordFolder {
  type: RecordType;
  folder: string;
}

/** Every folder that may hold records, in order of precedence. */
export function recordFolders(memory: Memory): RecordFolder[] {
  const stored = memory.roots.flatMap((root) => {
    const archives = listFolder(path.join(root, 'archive')).map((name) => path.join('archive', name));
    return [
      ...['incidents', 'drafts', ...archives.sort().reverse()].map((name) => ({
        type: 'incident' as const,
        folder: path.join(root, name),
      })),
      { type: 'pattern' as const, folder: path.join(root, 'patterns') },
    ];
  });
  return [{ type: 'pattern', folder: derivedPatternsFolder(memory) }, ...stored];
}

export function derivedPatternsFolder(memory: Memory): string {
  return path.join(memory.root, '.cache', 'patterns');
}

export function indexFolder(memory: Memory): string {
  return path.join(memory.root, '.cache', 'index');
}

export function recordNames(folder: string): string[] {
  return listFolder(folder).filter((name) => name.endsWith('.json') && name[0] !== '.' && name !== 'manifest.json');
}

/**
 * Files with the same key are copies of one record, of which one is read. An extracted pattern's name ends in a digest
 * of its content, so that two branches never write different content to one file.
 */
export function recordKey(name: string): string {
  return name.replace(/^(PTN_\w+_[\dA-F]{6})-[\da-f]{8}(?=\.json$|$)/, '$1');
}

/** Where outcomes are: a folder with one file for each, and Coding Debugger's single file. */
export function outcomePlaces(memory: Memory): string[] {
  return memory.roots.flatMap((root) => [path.join(root, 'outcomes'), path.join(root, 'outcomes.jsonl')]);
}

export function describeDamage(file: string, problem: string): string {
  return `Skipped ${file}: ${problem}. Mend or delete that file.`;
}
