import { compareFailures, type Signature } from '../../failure/compare.js';
import type { Card } from '../index/card.js';
import type { Query } from '../query/query.js';
import type { Likeness } from './likeness.js';
import type { Recognition } from './recognize.js';

/** How a record relates to the query beyond the likeness of their words, strongest first. */
export type Relation =
  | 'same_failure'
  | 'same_symptom'
  /** The same error in the same place, reached from another test or caller. */
  | 'other_route'
  /** The same as a later failure of the record's run, which nothing shows that its fix mended. */
  | 'same_run'
  /** The same failure, but in written reports that describe different things, or in a text that shows no error. */
  | 'same_trace'
  /** The same type and message, in a place that is unknown or nearby. */
  | 'same_error'
  /** The record contains the whole of a short query. */
  | 'phrase'
  | 'words'
  /** Their titles begin with different labels, such as "iOS:" and "Android:". */
  | 'other_subject'
  | 'other_failure';

export const isExact = (relation: Relation): boolean => relation === 'same_failure' || relation === 'same_symptom';

/**
 * Two written reports with the same trace are the same failure only from this text score on. Below it, trackers hold
 * many pairs that end in one trace and were not marked as duplicates.
 */
const SAME_STORY = 0.66;

export function relate(query: Query, card: Card, { score, hasPhrase }: Likeness, recognition?: Recognition): Relation {
  if (query.symptom === card.symptom) return 'same_symptom';
  const same = query.hasStory && score < SAME_STORY ? 'same_trace' : 'same_failure';
  if (recognition) return recognition.doubt ?? same;
  const [now, then] = [query.failure, card.failure];
  const text = `${card.title} ${card.cause} ${card.fix}`;
  // The same test fails, and the output does not say how.
  if (now?.test && !now.isSpecific && now.test === then?.test) return 'same_error';
  if (now && then && now.saysMuch && now.error === then.error) {
    // Both end in one stock line, and the lines that give the cause differ.
    if (now.site === then.site && now.context?.key && then.context?.key) return 'other_failure';
    // A record that has the error but no frames is in the same place if it names the file and the function.
    const namesPlace =
      !then.file &&
      !now.context?.key &&
      card.files.some((file) => `/${file}`.includes(`/${now.file}.`)) &&
      text.includes(now.function ?? '');
    if (namesPlace) return same;
    if (!query.hasProse && (!then.file || !now.file || then.file === now.file)) return 'same_error';
  }
  if (hasPhrase || (query.phrase && text.toLowerCase().includes(query.phrase))) return 'phrase';
  if (now && then && isOtherFailure(query, now, then, card)) return 'other_failure';
  if (now && quotesOtherNames(query.error, card.title)) return 'other_failure';
  return hasOtherLabel(query.title, card.title) && hasOtherLabel(card.title, query.title) ? 'other_subject' : 'words';
}

/** Two outputs of one tool share most of their words, so only their errors and locations tell them apart. */
function isOtherFailure(query: Query, now: Signature, then: Signature, card: Card): boolean {
  const isOtherError = compareFailures(now, then) === 'different';
  if (!isOtherError && query.isErrorDistinctive) return false;
  if (now.file && then.file)
    return now.file !== then.file || now.function !== then.function || (!now.function && isOtherError);
  return isOtherError && card.has_output === true && !query.isShort && !query.hasProse;
}

/** `KeyError: 'colour'` is not `KeyError: 'user_id'`. */
function quotesOtherNames(error: string, title: string): boolean {
  const [ours = [], theirs = []] = [error, title].map(
    (text) => text.match(/(?<=\B['"`])[^\s'"`]{1,80}(?=['"`]\B)/g) ?? [],
  );
  const isAbsent = (names: string[], text: string) => names.length > 0 && !names.some((name) => text.includes(name));
  return isAbsent(ours, title) && isAbsent(theirs, error);
}

function hasOtherLabel(title: string, other: string): boolean {
  const squash = (text: string) => text.toLowerCase().replace(/\W/g, '');
  const label = /^\[?([\w .-]{2,24}?) ?(?:\]|:(?![:/\d]))/.exec(title)?.[1];
  const isSeverity = (text: string) => /error|exception|fail|fatal|panic|warn|bug|fix|regression/i.test(text);
  return label !== undefined && !isSeverity(label) && !squash(other).includes(squash(label));
}
