import { fromTop } from '../git/checkpoint.js';
import type { ChangedFile } from '../guard/changed-file.js';
import type { Memory } from '../memory/location.js';
import { loadOutcomes, recordOutcome } from '../memory/outcomes.js';
import { type Attempt, judgeAttempt } from '../recall/code/attempt.js';
import { withIndex } from '../recall/index/open.js';
import { claim } from './conversation.js';
import type { HookEvent } from './event.js';
import type { Watch } from './watch.js';

const NOTES = 'Seen by the hooks.';

/** Records how the fixes that a hint recalled have fared, where the change shows that they were tried. */
export async function recordTriedFixes(
  memory: Memory,
  event: HookEvent,
  { recalled, failedAt }: Watch,
  { changed, hasPassed }: { changed: ChangedFile[]; hasPassed: boolean },
): Promise<void> {
  if (recalled.length === 0) return;
  const edits: Attempt['edits'] = changed.map((edit) => ({ ...edit, file: fromTop(memory.project, edit.file) }));
  // What the agent or the user said of it meanwhile has the last word.
  const reported = loadOutcomes(memory).filter(
    ({ outcome, recorded_at, notes }) => recorded_at >= failedAt && outcome !== 'recurred' && notes !== NOTES,
  );
  for (const { id, isKnown } of recalled.filter(({ id }) => !reported.some(({ incident_id }) => incident_id === id))) {
    const card = await withIndex(memory, (index) => index.withId(id), { forHook: true });
    const outcome = card && judgeAttempt(memory, card, { edits, hasPassed, isSameFailure: isKnown });
    if (outcome && claim(memory, event, `outcome ${id} ${failedAt} ${outcome}`))
      await recordOutcome(memory, { incident_id: id, outcome, notes: NOTES });
  }
}
