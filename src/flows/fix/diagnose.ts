import path from 'node:path';
import * as z from 'zod/mini';
import { composePrompt, locationProblem, quoted } from '../../agents/prompt.js';
import type { Ending } from '../../runs/events.js';
import type { AgentStep } from '../../runs/flow.js';
import { toSlashes } from '../../system/paths.js';
import { plural } from '../../system/text.js';
import { type Case, type Cause, describeCase, listHypotheses, reader } from './case.js';
import { hypothesisId } from './history.js';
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

/** A second round follows only when the first is refuted whole. */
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
  findings.diagnosis = { root_cause, location, supported_hypothesis_id: supported_hypothesis_id ?? undefined };
  findings.state.diagnosis = { root_cause, location: location ?? null, supported_hypothesis_id };
  if (!file) return { status: 'no_code_fix', reason: `The cause lies outside the code. ${root_cause}` };
  const ruled_out = hypotheses.flatMap(({ verdict, text }) => (verdict === 'refuted' ? text : []));
  return { root_cause, kind, file, line: line ?? undefined, location, ruled_out };
}

/** One checker that rambles or hangs costs only its verdict. Any other failure would strike the next step too. */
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
  const recalled = matches.map(
    ({ verdict, one_liner, cause }) => `${verdict}: ${one_liner}${cause && `\n  Cause: ${cause}`}`,
  );
  const failedFixes = bug.run.findings.lanes.map(({ summary, proof }) => `${summary}\n  ${proof?.reason ?? ''}`);
  return {
    ...reader(bug),
    id: `hypothesize-${round}`,
    title: round === 1 ? 'Hypothesize' : 'Hypothesize again',
    phase: 'hypothesize',
    role: 'hypothesizer',
    result: proposalSchema,
    summarize: ({ hypotheses }) => plural(hypotheses.length, 'hypothesis', 'hypotheses'),
    prompt: () =>
      composePrompt(
        describeCase(bug),
        quoted('Suspect changes', bug.suspects),
        quoted('Recalled incidents', recalled.join('\n')),
        quoted('A recalled fix that was just tried and did not work', failedFixes.join('\n')),
        quoted('Ruled out by earlier runs', ruled_out.map((text) => `- ${text}`).join('\n')),
        quoted('Ruled out just now', listHypotheses(refuted), 8000),
        quoted("What this project's earlier runs suggest", guidance),
      ),
  };
}

function checkStep(bug: Case, { id, text, predicted_check }: Hypothesis): AgentStep<Check> {
  return {
    ...reader(bug),
    id: `check-${id}`,
    title: `Check ${id}`,
    phase: 'check',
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
    ...reader(bug),
    id: 'localize',
    title: 'Localize',
    phase: 'localize',
    role: 'localizer',
    // An empty enum is no schema that a host accepts.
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
