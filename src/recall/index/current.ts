import path from 'node:path';
import type { Memory } from '../../memory/location.js';
import { indexFolder } from '../../memory/sources.js';
import { digest } from '../../system/hash.js';
import { scratchFolder } from '../../system/scratch.js';
import { currentStamps, emptyManifest, isCurrent, readManifest } from './manifest.js';
import { Index } from './reader.js';

export interface IndexOptions {
  /** For a hook: a long update is left to a background job, and the index is used as it stands. */
  forHook?: boolean;
  /** Reads every record again. */
  isRebuild?: boolean;
  /** Brings derived patterns up to date too, which in a large store otherwise lag. */
  withPatterns?: boolean;
  /** Leaves the store as it is: what the index lacks is added in memory only. */
  isReadOnly?: boolean;
}

/** The index, if it needs no update. */
export function openIfCurrent(memory: Memory, options: IndexOptions): Index | undefined {
  const stamps = currentStamps(memory);
  // Nothing is written for a memory that does not exist.
  if (Object.keys(stamps).length === 0) return new Index(emptyManifest(), [], new Map());
  if (options.isRebuild) return undefined;
  for (const folder of indexFolders(memory)) {
    const manifest = readManifest(folder);
    if (!manifest || !isCurrent(memory, manifest, stamps)) continue;
    const isBehind = (options.withPatterns && manifest.unpatterned > 0) || (manifest.holdsDeleted && !options.forHook);
    if (!isBehind) return Index.open(folder, manifest);
  }
  return undefined;
}

/** Where an index may be: in the store, or among this user's temporary files when the store cannot be written. */
export function* indexFolders(memory: Memory): Generator<string> {
  yield indexFolder(memory);
  try {
    yield path.join(scratchFolder(memory.context), `index-${digest(memory.root)}`);
  } catch {}
}
