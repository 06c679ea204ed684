import { STANDING_WORDS, type Standing } from '../memory/standing.js';
import type { RecordView } from '../recall/views/record.js';
import type { Tone } from './html.js';

// How a record looks in HTML, both on its own page and in the list that the browser draws.

export const TONES: Record<Standing, Tone> = {
  proven: 'good',
  verified: 'fair',
  partial: 'plain',
  unverified: 'plain',
};

/** A fix loses its colour once there is a doubt about it. */
export function badgesOf({ standing, doubts }: RecordView): [text: string, tone: Tone][] {
  if (!standing) return [['pattern', 'plain']];
  const own = doubts.length > 0 ? 'plain' : TONES[standing];
  return [[STANDING_WORDS[standing], own], ...doubts.map((doubt): [string, Tone] => [doubt, 'bad'])];
}

/** The class of a section's text. */
export function classOf(title: string): string {
  return title === 'Patch' ? 'diff' : /^(?:Symptom|Proof|Files|Example)/.test(title) ? '' : 'prose';
}
