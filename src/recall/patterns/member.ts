import type { Card } from '../index/card.js';
import type { Index } from '../index/reader.js';

/** What patterns need of a card. They hold every incident at once, and the rest would double the memory. */
export type Member = ReturnType<typeof toMember>;

export const membersIn = (index: Index): Member[] => Array.from(index.eachCard(), toMember);

function toMember({ id, type, time, title, cause, fix, ruled_out, standing, category, tags, files, source }: Card) {
  return { id, type, time, title, cause, fix, ruled_out, standing, category, tags, files, source };
}
