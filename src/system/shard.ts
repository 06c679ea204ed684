import { digest } from './hash.js';

/** One of `count` equal parts of a job, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Depends only on the key, so machines agree on the split even if their lists differ. No shard means all the work. */
export function isInShard(key: string, shard: Shard | undefined): boolean {
  return !shard || Number.parseInt(digest(key).slice(0, 8), 16) % shard.count === shard.index - 1;
}
