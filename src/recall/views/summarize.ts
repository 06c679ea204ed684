import type { Memory } from '../../memory/location.js';
import { type IndexOptions, withIndex } from '../index/open.js';
import { type Summary, summaryOf } from './summary.js';

/** Costs the same however large the store is. */
export function summarize(memory: Memory, options?: IndexOptions): Promise<Summary> {
  return withIndex(memory, (index) => summaryOf(memory, index), options);
}
