import { tally } from '../../system/collections.js';
import { isMined } from '../index/card.js';
import { isDistinctive, wordsOf } from '../query/words.js';
import type { Member } from './member.js';

/** A cause must repeat this often to be a placeholder, and is one whatever the titles say above `certain`. */
const PLACEHOLDER = { least: 4, certain: 50 };

const FILLER =
  /\b(?:unknown|unspecified|none|tbd|todo|placeholder|dummy|root|resolved?|resolution|see|tracker|ticket|upstream|report(?:ed)?|recorded|applied|details?|description)\b/gi;

/** The incidents that have a real cause, as opposed to a placeholder that an import filled in. */
export function explained(cards: Member[]): Member[] {
  const incidents = cards.map(ownWords).filter(({ type, cause }) => type === 'incident' && cause);
  const placeholder = placeholderCause(incidents);
  return incidents.filter(
    ({ title, cause, fix }) =>
      cause !== placeholder && !title.includes(cause.slice(0, 150)) && saysSomething(`${cause} ${fix}`),
  );
}

/** Whether a text has two distinctive words. Its start nearly always does, which spares reading the rest. */
function saysSomething(text: string): boolean {
  const hasTwo = (part: string) => distinctiveStems(part.replace(FILLER, '')).length >= 2;
  return hasTwo(text.slice(0, Math.max(0, text.indexOf(' ', 50)))) || hasTwo(text);
}

/** A mined record without the tags and phrases that the miner gave it. Unrelated records share those. */
function ownWords(card: Member): Member {
  if (!isMined(card)) return card;
  const cause = card.cause.replace(/^The change ".*" had to be undone\. ?/, '');
  const fix = card.fix.replace(/^(?:Later reverted in \w+: )?(?:Reverted |fix(?:\(.*?\))?!?: )?/, '');
  return { ...card, cause, fix, title: card.title.replace(/^Revert /, ''), tags: [] };
}

/**
 * The placeholder cause, if there is one: a text that at least half of the incidents have word for word. It is a real
 * cause when those incidents are few and their titles are similar too.
 */
function placeholderCause(incidents: Member[]): string | undefined {
  const [cause, count = 0] = tally(incidents.map(({ cause }) => cause))[0] ?? [];
  if (count < PLACEHOLDER.least || count * 2 < incidents.length) return undefined;
  const alike = incidents.filter((card) => card.cause === cause);
  const [, most = 0] =
    count > PLACEHOLDER.certain ? [] : (tally(alike.flatMap(({ title }) => distinctiveStems(title)))[0] ?? []);
  return most * 2 > count ? undefined : cause;
}

export const distinctiveStems = (text: string) => [
  ...new Set(wordsOf(text).flatMap((word) => (isDistinctive(word) ? word.stem : []))),
];
