import type * as z from 'zod/mini';
import { composePrompt, quoted } from '../../../agents/prompt.js';
import { reader } from '../../../runs/workspaces.js';
import { oneLine } from '../../../system/text.js';
import { TRACK_TITLES, type TrackSteps } from '../ids.js';
import { type Bug, rulingSchema } from '../results.js';
import type { Track } from '../types.js';
import { assessor, checkStep, objectToAssessment } from './assessor.js';
import { automaticRepro } from './automatic.js';

const TASK =
  'A track disputes this reproduction. Rule on it: `replacement` is null if it stands, and otherwise a better one.';

/**
 * A track may say once that the reproduction is wrong, but never writes the new one: the assessor does, and dejabug
 * must see it fail. The other track keeps the old one. Returns the ruling in words, or nothing yet.
 */
export function settleDispute(bug: Bug, track: Track, steps: TrackSteps, evidence: string) {
  if (track.rounds.some(({ ruling }) => ruling)) return 'Not heard: a track has one dispute.';
  const ruling = track.repro.whyFinal ? `It stands, since ${track.repro.whyFinal}` : hear(bug, track, steps, evidence);
  const dispute = `${TRACK_TITLES[track.name]} disputed the reproduction ("${oneLine(evidence, 160)}").`;
  if (ruling) bug.run.findings.notes.push(`${dispute} ${ruling}`);
  return ruling;
}

function hear(bug: Bug, track: Track, steps: TrackSteps, evidence: string): string | undefined {
  const { mode, start, suite, seen, description } = track.repro;
  const ruling = track.advance<z.infer<typeof rulingSchema>>({
    ...steps.dispute,
    ...assessor(bug, composePrompt(description, quoted("The track's evidence", evidence), TASK)),
    ...reader(track.name, start, bug.run.input.setup),
    isChild: true,
    result: rulingSchema,
    summarize: ({ replacement }) => (replacement ? 'upheld' : 'dismissed'),
    objection: ({ replacement }) => (replacement ? objectToAssessment(replacement, mode) : undefined),
  })?.value;
  if (!ruling?.replacement) return ruling && `It stands: ${ruling.reason}`;
  const checked = track.advance(checkStep(steps.disputeCheck, bug, ruling.replacement))?.value;
  if (!checked) return undefined;
  if ('problem' in checked) return `It stands, since its replacement showed nothing: ${oneLine(checked.problem, 200)}`;
  track.retired = seen?.script ? [seen.script] : [];
  track.repro = automaticRepro(bug, checked, { mode, suite });
  return `For this track it was replaced by ${checked.command}: ${ruling.reason}`;
}
