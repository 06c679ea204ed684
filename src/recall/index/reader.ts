import path from 'node:path';
import { type History, NO_HISTORY } from '../../memory/history.js';
import { recordKey } from '../../memory/sources.js';
import { readText } from '../../system/files.js';
import { keyTerm } from '../query/terms.js';
import type { Card } from './card.js';
import { historyFile, type Manifest } from './manifest.js';
import { RECORD_SHIFT, Segment } from './segment.js';

export interface Located {
  segment: Segment;
  record: number;
}

/** One state of the index, open for reading. */
export class Index {
  constructor(
    readonly manifest: Manifest,
    readonly segments: Segment[],
    /** Each record's outcome totals, or the folder to read them from when they are first needed. */
    private outcomes: string | Map<string, History>,
  ) {}

  static open(folder: string, manifest: Manifest): Index {
    const index = new Index(manifest, [], folder);
    try {
      for (const info of manifest.segments) index.segments.push(new Segment(info, path.join(folder, info.name)));
      return index;
    } catch (error) {
      index.close();
      throw error;
    }
  }

  close(): void {
    for (const segment of this.segments.splice(0)) segment.close();
  }

  get size(): number {
    return this.manifest.totals.incident + this.manifest.totals.pattern;
  }

  /** How many records have a term. Deleted records count until their segment is merged. */
  frequency(term: number): number {
    return this.segments.reduce((sum, segment) => sum + (segment.find(term)?.count ?? 0), 0);
  }

  /** The records that may have a key, the last indexed first. Keys are hashed, so the caller checks their cards. */
  locate(key: string, limit = Number.POSITIVE_INFINITY): Located[] {
    const found: Located[] = [];
    for (const segment of this.segments.toReversed()) {
      const place = segment.find(keyTerm(key));
      const postings = place ? segment.numbers('postings', place.first, place.count) : [];
      for (let at = postings.length - 1; at >= 0 && found.length < limit; at--) {
        const record = (postings[at] ?? 0) >>> RECORD_SHIFT;
        if (!segment.dead.has(record)) found.push({ segment, record });
      }
    }
    return found;
  }

  withKey(key: string, limit?: number): Card[] {
    return this.locate(key, limit).map(({ segment, record }) => segment.card(record));
  }

  withId(id: string): Card | undefined {
    return this.withKey(`id ${recordKey(id)}`).find((card) => recordKey(card.id) === recordKey(id));
  }

  /** Every record. A query never needs this. */
  allCards(): Card[] {
    return [...this.eachCard()];
  }

  /** The same one by one, for a caller that keeps only part of each. */
  *eachCard(): Generator<Card> {
    for (const segment of this.segments)
      for (const piece of segment.liveCards())
        for (const line of piece.toString().split('\n').slice(0, -1)) yield JSON.parse(line);
  }

  get histories(): Map<string, History> {
    if (typeof this.outcomes === 'string')
      this.outcomes = new Map(JSON.parse(readText(historyFile(this.outcomes)) ?? ''));
    return this.outcomes;
  }

  history(id: string): Readonly<History> {
    return this.histories.get(recordKey(id)) ?? NO_HISTORY;
  }
}
