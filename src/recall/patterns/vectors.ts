import { wordsOf } from '../query/words.js';
import type { Member } from './member.js';

/** Weights relative to a word of the cause or fix. Tags were chosen to classify the bug, so they count most. */
const WEIGHT = { title: 0.8, tags: 1.2, tagsInRemedy: 0.5 };
/** Bits that say where an incident has a word. */
const IN = { remedy: 1, title: 2, tags: 4 };

/** `remedy` holds the words of the cause and fix alone, since similar symptoms with unrelated causes are no pattern. */
type Part = 'all' | 'remedy';

/**
 * Each incident's distinctive words, as unit vectors. Incidents and words are numbered, and all vectors share a few
 * flat arrays, because a map for each incident takes ten times the memory.
 */
export class Vectors {
  /** An incident's entries run from its start to the next one's, the weightiest first. */
  private readonly starts: Uint32Array;
  private readonly words: Uint32Array;
  private readonly weights: Record<Part, Float32Array>;
  /** One vector at a time is spread out here, with a place for every word. It is all zeros between calls. */
  private readonly spread: Float32Array;

  constructor(members: Member[]) {
    const { starts, entries, counts } = listWords(members);
    // A smoothed IDF. Patterns are made of words that a few incidents share, so up to four count as much as one.
    const rarities = counts.map((count) => Math.log((members.length + 20) / (Math.max(count, 4) + 10)));
    this.starts = starts;
    this.words = entries;
    this.weights = { all: new Float32Array(entries.length), remedy: new Float32Array(entries.length) };
    this.spread = new Float32Array(counts.length);
    for (let at = 0; at < members.length; at++) {
      const weighed = Array.from(this.wordsOf(at), (entry) => weigh(entry, rarities)).sort((a, b) => b.all - a.all);
      const [all, remedy] = [lengthOf(weighed, 'all'), lengthOf(weighed, 'remedy')];
      let place = starts[at] ?? 0;
      for (const each of weighed) {
        this.words[place] = each.word;
        this.weights.all[place] = each.all / all;
        this.weights.remedy[place++] = each.remedy / remedy;
      }
    }
  }

  /** An incident's weightiest words. */
  keyWords(at: number, most: number): { word: number; weight: number }[] {
    const start = this.starts[at] ?? 0;
    const found = [];
    for (let place = start; place < start + most && place < (this.starts[at + 1] ?? 0); place++)
      found.push({ word: this.words[place] ?? 0, weight: this.weights.all[place] ?? 0 });
    return found;
  }

  meanCosine(at: number, others: number[], part: Part): number {
    const { starts, words, spread } = this;
    const weights = this.weights[part];
    const [from = 0, to = 0] = [starts[at], starts[at + 1]];
    for (let place = from; place < to; place++) spread[words[place] ?? 0] = weights[place] ?? 0;
    let sum = 0;
    for (const other of others)
      for (let place = starts[other] ?? 0; place < (starts[other + 1] ?? 0); place++)
        sum += (weights[place] ?? 0) * (spread[words[place] ?? 0] ?? 0);
    for (let place = from; place < to; place++) spread[words[place] ?? 0] = 0;
    return sum / others.length;
  }

  /** How many words all these incidents have. */
  countShared(at: number, others: number[]): number {
    const lists = others.map((other) => this.wordsOf(other));
    return this.wordsOf(at).filter((word) => lists.every((list) => list.includes(word))).length;
  }

  private wordsOf(at: number): Uint32Array {
    return this.words.subarray(this.starts[at], this.starts[at + 1]);
  }
}

/** Each entry is a word's number, and below it the three bits of `IN`. `counts` tell how many incidents have each word. */
function listWords(members: Member[]) {
  const numbers = new Map<string, number>();
  const counts: number[] = [];
  const starts = new Uint32Array(members.length + 1);
  const entries: number[] = [];
  for (const [at, { cause, fix, title, tags }] of members.entries()) {
    const places = new Map<number, number>();
    const note = (text: string, bit: number) => {
      for (const { stem, isCommon } of wordsOf(text)) {
        if (isCommon || /^\d/.test(stem)) continue;
        const word = numbers.get(stem) ?? counts.push(0) - 1;
        if (counts[word] === 0) numbers.set(stem, word);
        if (!places.has(word)) counts[word] = (counts[word] ?? 0) + 1;
        places.set(word, (places.get(word) ?? 0) | bit);
      }
    };
    note(`${cause} ${fix}`, IN.remedy);
    note(title, IN.title);
    note(tags.join(' '), IN.tags);
    places.forEach((bits, word) => void entries.push((word << 3) | bits));
    starts[at + 1] = entries.length;
  }
  return { starts, entries: new Uint32Array(entries), counts };
}

function weigh(entry: number, rarities: number[]): Record<Part | 'word', number> {
  const word = entry >>> 3;
  const [rarity, inRemedy, inTags] = [rarities[word] ?? 0, entry & IN.remedy ? 1 : 0, entry & IN.tags ? 1 : 0];
  const all = inRemedy + (entry & IN.title ? WEIGHT.title : 0) + inTags * WEIGHT.tags;
  return { word, all: all * rarity, remedy: (inRemedy + inTags * WEIGHT.tagsInRemedy) * rarity };
}

/** Words that every record has give a very short vector, which must not be scaled up to unit length. */
function lengthOf(weighed: Record<Part, number>[], part: Part): number {
  return Math.max(0.5, Math.sqrt(weighed.reduce((sum, each) => sum + each[part] ** 2, 0)));
}
