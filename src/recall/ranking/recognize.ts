import { agreementOf } from '../../failure/compare.js';
import type { Card } from '../index/card.js';
import type { AskedFailure } from '../query/question.js';

/** One of a query's failures, found again in a record: the same error, raised in the same place. */
export interface Recognition {
  asked: AskedFailure;
  /** Whether both also show the same test and callers. Otherwise one may show less than the other. */
  isIdentical: boolean;
  /** Why the record's fix may not be this failure's. */
  doubt?: 'other_route' | 'same_run' | 'same_trace' | undefined;
}

/** The best agreement between any failure of the query and any of the record. Among equals, the earliest failure. */
export function recognize(failures: AskedFailure[], card: Card): Recognition | undefined {
  const { failure, readings = [], later_failures = [] } = card;
  // The prover and the hooks saw the whole run pass. Someone who pastes a run may have fixed only its first failure.
  const mendedAll = card.standing === 'proven' || card.source === 'capture';
  const found = [...(failure ? [failure] : []), ...readings, ...later_failures].flatMap((stored) =>
    failures.flatMap((asked): Recognition[] => {
      const agreement = asked.isSpecific ? agreementOf(asked, stored) : undefined;
      if (!agreement || agreement === 'other_text') return [];
      const isUnsure = !mendedAll && later_failures.includes(stored);
      const ownDoubt = asked.isUnread ? 'same_trace' : agreement === 'other_route' ? agreement : undefined;
      const doubt = isUnsure ? 'same_run' : ownDoubt;
      return isUnsure && agreement === 'other_route' ? [] : [{ asked, isIdentical: agreement === 'identical', doubt }];
    }),
  );
  return found.find(({ doubt, isIdentical }) => !doubt && isIdentical) ?? found.find(({ doubt }) => !doubt) ?? found[0];
}
