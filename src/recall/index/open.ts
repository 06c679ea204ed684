import path from 'node:path';
import type { Memory } from '../../memory/location.js';
import { describeDamage } from '../../memory/sources.js';
import { type IndexOptions, openIfCurrent } from './current.js';
import type { Index } from './reader.js';

export type { IndexOptions };

/** Calls `read` with an index that agrees with the files. A damaged index is rebuilt, and `read` called again. */
export async function withIndex<T>(
  memory: Memory,
  read: (index: Index, memory: Memory) => T,
  options: IndexOptions = {},
): Promise<T> {
  const attempt = (chosen: IndexOptions) => readOnce(memory, read, chosen);
  // The first failure may only mean that an update deleted a segment just as it was being opened. Damage can surface as
  // any error, so none is ruled out; a bug is thrown again by the last attempt.
  return attempt(options)
    .catch(() => attempt(options))
    .catch(() => attempt({ ...options, isRebuild: true }));
}

async function readOnce<T>(
  memory: Memory,
  read: (index: Index, memory: Memory) => T,
  options: IndexOptions,
): Promise<T> {
  const index = openIfCurrent(memory, options) ?? (await (await import('./catch-up.js')).catchUp(memory, options));
  try {
    const result = read(index, memory);
    const { damaged } = index.manifest;
    for (const file of damaged.slice(0, 10))
      memory.context.warn(describeDamage(path.join(memory.root, file.path), file.problem));
    if (damaged.length > 10)
      memory.context.warn(`Skipped ${damaged.length - 10} more files. To see all: ${memory.context.cli} status --json`);
    return result;
  } finally {
    index.close();
  }
}
