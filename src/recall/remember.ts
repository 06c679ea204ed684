import { compareFailures, signatureOf } from '../failure/compare.js';
import { isJustNow } from '../memory/drafts.js';
import type { Incident } from '../memory/incident.js';
import { loadIncident } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { makeIncident } from '../memory/make-incident.js';
import { loadOutcomes, recordOutcome } from '../memory/outcomes.js';
import { makeOwnershipTest } from '../memory/owner.js';
import { TESTS_ONLY } from '../memory/proof-warning.js';
import { type StoreOptions, storeIncidents } from '../memory/store.js';
import { trust } from '../memory/trust.js';
import { type Card, isDraft } from './index/card.js';
import { withIndex } from './index/open.js';
import { wordsOf } from './query/words.js';

/** Two descriptions of one cause share at least this much of their distinctive words, however they are phrased. */
const LEAST_SHARED_WORDS = 0.2;

interface Remembered {
  id: string;
  /** The bug was in memory already, so it was counted and no second record was made. */
  isRecurrence: boolean;
}

/**
 * Stores a fix that was just made. If the same failure is already on record with the same fix, that record is counted
 * as a recurrence instead, and gains the cause or proof that it lacked.
 */
export async function remember(memory: Memory, input: unknown, given: StoreOptions = {}): Promise<Remembered> {
  const isTestsOnly = given.proof?.warnings?.some(({ rule }) => rule === TESTS_ONLY);
  const options = isTestsOnly ? { ...given, proof: undefined } : given;
  const fresh = makeIncident(memory, input, { source: 'The incident', proof: options.proof });
  if (options.proof && fresh.proof) await trust(memory, fresh.proof.patch);
  const twin = await findTwin(memory, fresh);
  const stored = twin && loadIncident(memory, twin.id);
  if (!twin || !stored) {
    const [incident = fresh] = await storeIncidents(memory, [input], options);
    return { id: incident.incident_id, isRecurrence: false };
  }

  const { incident_id, timestamp } = stored;
  if (isDraft(twin)) await storeIncidents(memory, [{ ...withoutProof(fresh), incident_id, timestamp }], options);
  else if ((options.proof && !stored.proof) || (!twin.cause && fresh.root_cause.description)) {
    const completed = {
      ...withoutProof(stored),
      root_cause: twin.cause ? stored.root_cause : fresh.root_cause,
      fix: twin.fix ? stored.fix : fresh.fix,
    };
    await storeIncidents(memory, [completed], { proof: stored.proof ?? options.proof });
  }
  // Explaining a draft soon after hooks captured it is the same occurrence, not a recurrence.
  const isCompleted = !options.isDraft && (isDraft(twin) || (twin.source === 'capture' && isJustNow(twin.time)));
  if (!isCompleted && (options.isDraft || !wasJustCounted(memory, incident_id)))
    await recordOutcome(memory, { incident_id, outcome: 'recurred', ...(options.isDraft && { notes: CAPTURED }) });
  return { id: incident_id, isRecurrence: !isCompleted };
}

const CAPTURED = 'Captured by the hooks.';

function wasJustCounted(memory: Memory, id: string): boolean {
  const last = loadOutcomes(memory).findLast(
    ({ incident_id, outcome }) => incident_id === id && outcome === 'recurred',
  );
  return last?.notes === CAPTURED && isJustNow(last.recorded_at);
}

function withoutProof({ proof: _proof, completeness: _completeness, ...rest }: Incident) {
  return rest;
}

async function findTwin(memory: Memory, fresh: Incident): Promise<Card | undefined> {
  const signature = fresh.failure && signatureOf(fresh.failure);
  if (!signature) return undefined;
  const isMine = makeOwnershipTest(memory);
  return withIndex(memory, (index) =>
    index.withKey(`site ${signature.site}`, 50).find((card) => {
      if (compareFailures(card.failure, signature) !== 'same' || !isMine(card.project_ids)) return false;
      const sharesFile = card.files.some((file) => fresh.files_changed.includes(file));
      const isElsewhere = !sharesFile && card.files.length > 0 && fresh.files_changed.length > 0;
      // One failure can have two causes, and a fix that failed is not the one that has just worked.
      return (
        !isElsewhere &&
        (signature.isSpecific || sharesFile) &&
        index.history(card.id).latest !== 'failed' &&
        agree(card, fresh)
      );
    }),
  );
}

/** Whether two records describe the same cause and fix. A record without a cause agrees with any. */
function agree(card: Card, { root_cause, fix }: Incident): boolean {
  if (!card.cause || !root_cause.description) return true;
  const distinctive = (text: string) => new Set(wordsOf(text).flatMap((word) => (word.isCommon ? [] : word.stem)));
  const [then, now] = [
    distinctive(`${card.cause} ${card.fix}`),
    distinctive(`${root_cause.description} ${fix.approach}`),
  ];
  return [...now].filter((stem) => then.has(stem)).length >= Math.min(then.size, now.size) * LEAST_SHARED_WORDS;
}
