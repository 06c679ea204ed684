import { compareFailures, signatureOf } from '../../failure/compare.js';
import { loadIncident } from '../../memory/load.js';
import type { Memory } from '../../memory/location.js';
import { isDraft } from '../../recall/index/card.js';
import { withIndex } from '../../recall/index/open.js';
import { remember } from '../../recall/remember.js';
import { type MinedFix, toRecord } from '../mined-fix.js';

/**
 * Stores a fix that hooks saw, as a draft or as a recurrence of a known bug. Returns the record if it still needs a
 * cause.
 */
export async function keepDraft(
  memory: Memory,
  mined: MinedFix,
  failedAt: number,
): Promise<{ id: string; isDraft: boolean } | undefined> {
  if (await isStoredSince(memory, mined, failedAt)) return undefined;
  const { id } = await remember(memory, toRecord(mined), { isDraft: true });
  const stored = loadIncident(memory, id);
  if (!stored || stored.verification.status === 'verified') return undefined;
  return { id, isDraft: stored.source?.kind === 'capture' };
}

/** Whether the agent already stored this fix, with `verify` or `store`, before it ran the command again. */
function isStoredSince(memory: Memory, { failure, patches = [] }: MinedFix, failedAt: number): Promise<boolean> {
  const signature = failure && signatureOf(failure);
  return withIndex(
    memory,
    (index) =>
      index.manifest.latest
        .flatMap(({ id, active_at }) => (active_at >= failedAt && index.withId(id)) || [])
        .some((card) => {
          if (isDraft(card) || index.history(card.id).latest === 'failed') return false;
          if (compareFailures(card.failure, signature) === 'same') return true;
          const isThere = card.files.length === 0 || patches.some(({ file }) => card.files.includes(file));
          return card.time >= failedAt && card.source !== 'capture' && isThere;
        }),
    { forHook: true },
  );
}
