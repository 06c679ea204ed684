import type * as z from 'zod/mini';
import { composePrompt, quoted } from '../../../agents/prompt.js';
import { readingWorkspace } from '../../../runs/workspaces.js';
import { oneLine } from '../../../system/text.js';
import { assessor, checkStep, objectToAssessment } from '../assessor.js';
import { TRACK_TITLES } from '../line-up.js';
import { describeRepro } from '../repro.js';
import { type Bug, rulingSchema } from '../results.js';
import type { Advance, Track } from './types.js';

const TASK =
  'A track disputes this reproduction. Rule on it: `replacement` is null if it stands, and otherwise a better one.';

/**
 * A track may say once that the reproduction is wrong, but never writes the new one: the assessor does, and dejabug
 * must see it fail. The other track keeps the old one. Gives the ruling in words, or nothing yet.
 */
export function settleDispute(bug: Bug, track: Track, advance: Advance, id: string, evidence: string) {
  if (track.rounds.some(({ ruling }) => ruling)) return 'Not heard: a track has one dispute.';
  const ruling = hear(bug, track, advance, id, evidence);
  if (ruling)
    bug.run.findings.notes.push(
      `${TRACK_TITLES[track.name]} disputed the reproduction ("${oneLine(evidence, 160)}"). ${ruling}`,
    );
  return ruling;
}

function hear(bug: Bug, track: Track, advance: Advance, id: string, evidence: string): string | undefined {
  const { repro } = track;
  if (repro.mode === 'MANUAL') return 'It stands, since the user decides whether the bug is gone.';
  if (repro.isUsers)
    return "It stands, since it is the user's own command. Only --accept-test-changes lets a test change.";
  const ruling = advance<z.infer<typeof rulingSchema>>({
    ...assessor(bug, composePrompt(describeRepro(repro), quoted("The track's evidence", evidence), TASK)),
    id: `${id}-dispute`,
    title: 'Rule on a dispute',
    phase: 'tracks',
    isChild: true,
    workspace: (tools) => readingWorkspace(tools, track.name, repro.start, bug.run.input.setup),
    result: rulingSchema,
    summarize: ({ replacement }) => (replacement ? 'upheld' : 'dismissed'),
    objection: ({ replacement }) => (replacement ? objectToAssessment(replacement, repro.mode) : undefined),
  })?.value;
  if (!ruling?.replacement) return ruling && `It stands: ${ruling.reason}`;
  const checked = advance({ ...checkStep(bug, `${id}-dispute-check`, ruling.replacement), phase: 'tracks' })?.value;
  if (!checked) return undefined;
  if ('problem' in checked) return `It stands, since its replacement showed nothing: ${oneLine(checked.problem, 200)}`;
  track.retired = repro.script ? [repro.script] : [];
  track.repro = { ...checked, mode: repro.mode, suite: repro.suite };
  return `For this track it was replaced by ${checked.command}: ${ruling.reason}`;
}
