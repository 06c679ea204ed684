import path from 'node:path';
import * as z from 'zod/mini';
import { composePrompt, locationProblem, quoted } from '../../agents/prompt.js';
import type { Ending } from '../../runs/events.js';
import type { AgentStep } from '../../runs/flow.js';
import type { Findings } from '../../runs/view/types.js';
import { reader } from '../../runs/workspaces.js';
import { toSlashes } from '../../system/paths.js';
import { plural } from '../../system/text.js';
import { type Case, describeCase } from '../steps/case.js';
import { listMatches } from '../steps/recall.js';
import type { Cause } from '../steps/remember.js';
import { hypothesisId, STEPS, WORKTREE } from './ids.js';
import {
  type Check,
  type CheckedHypothesis,
  checkSchema,
  type Hypothesis,
  type Localization,
  localizationSchema,
  type Proposal,
  proposalSchema,
} from './results.js';

/** Rounds of hypotheses. The second follows only when every hypothesis of the first is refuted. */
const ROUNDS = 2;

/** From the observed failure to one cause in the code. */
export function diagnose(bug: Case): Cause | Ending | undefined {
  const { run } = bug;
  const { findings } = run;
  const hypotheses: CheckedHypothesis[] = [];
  for (let round = 1; round <= ROUNDS && hypotheses.every(({ verdict }) => verdict === 'refuted'); round++) {
    const given = round === 1 && run.input.hypotheses.length > 0 ? run.input.hypotheses : undefined;
    const proposed = given ?? run.need(hypothesizeStep(bug, round, [...hypotheses]))?.hypotheses;
    if (!proposed) return undefined;
    const numbered = proposed.map((item, place) => ({ id: hypothesisId(hypotheses.length + place), ...item }));
    hypotheses.push(...checkAll(bug, numbered));
    findings.hypotheses = hypotheses;
    findings.state.hypotheses = hypotheses.map(({ verdict: _verdict, evidence: _evidence, ...proposal }) => proposal);
    findings.state.check_results = hypotheses.flatMap(({ id, evidence, verdict }) =>
      verdict ? { hypothesis_id: id, evidence, verdict } : [],
    );
    if (hypotheses.some(({ verdict }) => !verdict)) return undefined;
  }

  const found = run.need(localizeStep(bug, hypotheses));
  if (!found) return undefined;
  const { root_cause, kind, line, supported_hypothesis_id } = found;
  if (found.found === 'nowhere')
    return {
      status: 'no_code_fix',
      reason: `No cause was found in the code. ${root_cause}`,
      remedy: 'Start again with more to go on: a fuller symptom, --evidence FILE or --hypothesis TEXT.',
    };
  const file = found.found === 'in_code' ? path.posix.normalize(toSlashes(found.file ?? '')) : undefined;
  const location = file && `${file}:${line}`;
  reportDiagnosis(findings, { root_cause, location, supported_hypothesis_id: supported_hypothesis_id ?? undefined });
  if (!file) return { status: 'no_code_fix', reason: `The cause lies outside the code. ${root_cause}` };
  const ruled_out = hypotheses.flatMap(({ verdict, text }) => (verdict === 'refuted' ? text : []));
  return { root_cause, kind, file, line: line ?? undefined, location, ruled_out };
}

export function reportDiagnosis(findings: Findings, diagnosis: NonNullable<Findings['diagnosis']>): void {
  const { root_cause, location = null, supported_hypothesis_id = null } = diagnosis;
  findings.diagnosis = diagnosis;
  findings.state.diagnosis = { root_cause, location, supported_hypothesis_id };
}

/**
 * A checker that times out or gives no valid reply leaves its hypothesis inconclusive. Any other problem, such as a
 * lost login, would fail the next step too, so it stops the run.
 */
function checkAll(bug: Case, hypotheses: Hypothesis[]): CheckedHypothesis[] {
  const { run } = bug;
  const checks = hypotheses.map((hypothesis) => {
    const step = checkStep(bug, hypothesis);
    return { hypothesis, step, outcome: run.attempt(step) };
  });
  const hasVerdict = checks.some(({ outcome }) => outcome?.ok);
  return checks.map(({ hypothesis, step, outcome }) => {
    const isTolerated = outcome?.ok === false && hasVerdict && /invalid_reply|timed_out/.test(outcome.problem.kind);
    const result = isTolerated
      ? { verdict: 'inconclusive' as const, evidence: `Not checked. ${outcome.problem.message}` }
      : run.need(step);
    if (result) run.findings.checked.push(`${hypothesis.id} ${result.verdict}: ${hypothesis.text}`);
    return { ...hypothesis, ...result };
  });
}

function hypothesizeStep(bug: Case, round: number, refuted: CheckedHypothesis[]): AgentStep<Proposal> {
  const { matches, ruled_out, guidance } = bug.memories;
  const failedFixes = bug.run.findings.lanes.map(({ summary, proof }) => `${summary}\n  ${proof?.reason ?? ''}`);
  return {
    ...reader(WORKTREE, bug.baseline.base, bug.run.input.setup),
    ...STEPS.hypothesize(round),
    role: 'hypothesizer',
    result: proposalSchema,
    summarize: ({ hypotheses }) => plural(hypotheses.length, 'hypothesis', 'hypotheses'),
    prompt: () =>
      composePrompt(
        describeCase(bug),
        quoted('Suspect changes', bug.suspects),
        quoted('Recalled incidents', listMatches(matches)),
        quoted('A recalled fix that was just tried and did not work', failedFixes.join('\n')),
        quoted('Ruled out by earlier runs', ruled_out.map((text) => `- ${text}`).join('\n')),
        quoted('Ruled out just now', listHypotheses(refuted), 8000),
        quoted("What this project's earlier runs suggest", guidance),
      ),
  };
}

function checkStep(bug: Case, { id, text, predicted_check }: Hypothesis): AgentStep<Check> {
  return {
    ...reader(WORKTREE, bug.baseline.base, bug.run.input.setup),
    ...STEPS.check(id),
    role: 'hypothesis-checker',
    result: checkSchema,
    summarize: ({ verdict }) => verdict,
    prompt: () =>
      composePrompt(describeCase(bug), quoted(`Hypothesis ${id}`, `${text}\nPredicted check: ${predicted_check}`)),
  };
}

function localizeStep(bug: Case, hypotheses: CheckedHypothesis[]): AgentStep<Localization> {
  const refuted = hypotheses.flatMap(({ id, verdict }) => (verdict === 'refuted' ? id : []));
  const open = hypotheses.flatMap(({ id }) => (refuted.includes(id) ? [] : id));
  return {
    ...reader(WORKTREE, bug.baseline.base, bug.run.input.setup),
    ...STEPS.localize,
    role: 'localizer',
    // Hosts refuse an empty enum, so the refuted ids stand in and `objection` turns them down.
    result: z.extend(localizationSchema, {
      supported_hypothesis_id: z.nullable(z.enum(open.length > 0 ? open : refuted)),
    }),
    summarize: ({ found, file, line }) => (found === 'in_code' ? `${file}:${line}` : found.replace('_', ' ')),
    prompt: () => composePrompt(describeCase(bug), quoted('Checked hypotheses', listHypotheses(hypotheses), 16_000)),
    objection({ found, file, line, supported_hypothesis_id: id }, folder) {
      if (id !== null && refuted.includes(id)) return `supported_hypothesis_id must be null, since ${id} was refuted`;
      if (found !== 'in_code') return undefined;
      return file && line !== null
        ? locationProblem(folder, file, line)
        : 'a cause in the code needs its file and line';
    },
  };
}

function listHypotheses(hypotheses: CheckedHypothesis[]): string {
  return hypotheses
    .map(({ id, text, verdict, evidence }) => `${id} (${verdict}): ${text}\n  Evidence: ${evidence?.slice(0, 2000)}`)
    .join('\n');
}
