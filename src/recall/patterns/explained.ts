import { tally } from '../../system/collections.js';
import type { Card } from '../index/card.js';
import { isTelling, wordsOf } from '../query/words.js';

const FILLER =
  /\b(?:unknown|unspecified|none|tbd|todo|placeholder|dummy|root|resolved?|resolution|see|tracker|ticket|upstream|report(?:ed)?|recorded|applied|details?|description)\b/gi;

/** The incidents that say why they happened. An import fills a cause that it does not know with a stock phrase. */
export function explained(cards: Card[]): Card[] {
  const incidents = cards.filter(({ type, cause }) => type === 'incident' && cause);
  const stock = stockCause(incidents);
  return incidents.filter(
    ({ title, cause, fix }) =>
      cause !== stock &&
      !title.includes(cause.slice(0, 150)) &&
      tellingStems(`${cause} ${fix}`.replace(FILLER, '')).length >= 2,
  );
}

/** The very words that most incidents give as their cause, unless they are few and their symptoms are alike too. */
function stockCause(incidents: Card[]): string | undefined {
  const [cause, count = 0] = tally(incidents.map(({ cause }) => cause))[0] ?? [];
  if (count < 4 || count * 2 < incidents.length) return undefined;
  const holders = incidents.filter((card) => card.cause === cause);
  const [, most = 0] = count > 50 ? [] : (tally(holders.flatMap(({ title }) => tellingStems(title)))[0] ?? []);
  return most * 2 > count ? undefined : cause;
}

const tellingStems = (text: string) => [
  ...new Set(wordsOf(text).flatMap((word) => (isTelling(word) ? word.stem : []))),
];
