import type { Memory } from '../../memory/location.js';
import { statIfPresent } from '../../system/files.js';
import { loadRenames } from '../code/renames.js';
import { type IndexOptions, withIndex } from '../index/open.js';
import type { Index } from '../index/reader.js';

/** Like `withIndex`, for a view that names hot files: it brings the list of renamed files up to date first. */
export async function withView<T>(
  memory: Memory,
  view: (index: Index, memory: Memory) => T,
  options?: IndexOptions,
): Promise<T> {
  if (memory.roots.some(statIfPresent) && !options?.isReadOnly) await loadRenames(memory, options);
  return withIndex(memory, view, options);
}
