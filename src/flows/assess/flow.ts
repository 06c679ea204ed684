import type { Flow, Planner } from '../../runs/flow.js';
import type { HypothesisView } from '../../runs/view/types.js';
import { plural } from '../../system/text.js';
import { type Recalled, recallStep } from '../steps/recall.js';
import { STEPS } from './ids.js';
import { mergeCauses, orderSteps, type RankedCause } from './merge.js';
import { type AssessInput, assessInputSchema, type CheckedAssessment } from './results.js';
import { type Domain, type Route, widen } from './route.js';
import { assessStep, checkStep } from './steps.js';

/** Enough past incidents for each domain to get some of its own. */
const MOST_RECALLED = 20;

/** Below this confidence a cause is a guess, by the scale that the assessors are given. */
const PLAUSIBLE = 0.4;

type Lane = 'working' | 'failed' | (CheckedAssessment & { domain: Domain });

/** Read-only assessors work side by side, and code merges what they found. */
export const assessFlow: Flow<AssessInput> = {
  name: 'assess',
  input: assessInputSchema,
  phases: ['recall', 'assess', 'merge'],
  plan(run) {
    const { input, findings } = run;
    findings.failure = input.failure;
    findings.state.routes = input.routes;
    const texts = [input.symptom, ...input.evidence.map(({ title }) => title)];
    const recalled = run.need(
      recallStep(STEPS.recall, { failure: input.failure, texts, limit: MOST_RECALLED }),
    )?.matches;
    if (!recalled) return undefined;
    findings.recalled = recalled.slice(0, 5).map(({ id, verdict, one_liner }) => ({ id, verdict, one_liner }));

    const lanes = input.routes.map((route) => planLane(run, route, recalled));
    if (input.may_widen && isAtALoss(lanes))
      lanes.push(...widen(input.routes).map((route) => planLane(run, route, recalled)));
    const assessments = lanes.filter((lane) => typeof lane === 'object');
    const causes = mergeCauses(assessments);
    findings.hypotheses = causes.map(asHypothesis);
    findings.next_steps = orderSteps(causes);
    Object.assign(findings.state, { assessments, causes });
    if (lanes.includes('working')) return undefined;
    if (assessments.length === 0) {
      // With no result at all, the run stops for the hosts' own reason and can be resumed.
      for (const route of input.routes) run.need(assessStep(input, route, recalled));
      return undefined;
    }
    const from = `${assessments.length} of ${plural(lanes.length, 'assessor')}`;
    if (causes.length > 0)
      return {
        status: 'diagnosed',
        reason: `${plural(causes.length, 'possible cause')} from ${from}. Nothing was run.`,
      };
    return {
      status: 'no_code_fix',
      reason: `${from} replied, and none found a cause.`,
      remedy: 'Assess again with the error text, with --trace FILE, or with other domains in --domain.',
    };
  },
};

/** Whether all assessors have ended, and those that replied have only guesses. */
function isAtALoss(lanes: Lane[]): boolean {
  const assessments = lanes.filter((lane) => typeof lane === 'object');
  if (lanes.includes('working') || assessments.length === 0) return false;
  return !mergeCauses(assessments).some(({ confidence }) => confidence >= PLAUSIBLE);
}

function planLane(run: Planner<AssessInput>, route: Route, recalled: Recalled[]): Lane {
  const { domain } = route;
  const { lanes, notes, checked } = run.findings;
  const show = (status: string, summary?: string) =>
    lanes.push({ id: domain, title: `${domain} assessor`, status, summary });
  const reply = run.attempt(assessStep(run.input, route, recalled));
  const outcome = reply?.ok ? run.attempt(checkStep(domain, reply.value, recalled)) : reply;
  if (!outcome) {
    show('working');
    return 'working';
  }
  if (!outcome.ok) {
    show('failed', outcome.problem.message);
    notes.push(`The ${domain} assessor failed: ${outcome.problem.message}`);
    return 'failed';
  }
  const { causes, summary, rejected } = outcome.value;
  show(plural(causes.length, 'cause'), summary);
  checked.push(`${domain}: ${summary}`);
  if (rejected.length > 0) notes.push(`Citations of the ${domain} assessor were dropped: ${rejected.join('; ')}.`);
  return { domain, ...outcome.value };
}

function asHypothesis({ cause, confidence, check, evidence, domains }: RankedCause, index: number): HypothesisView {
  const cited = evidence.map(({ file, line, shows }) => `${file}:${line} ${shows}`);
  return {
    id: `h${index + 1}`,
    text: cause,
    confidence: confidence >= 0.7 ? 'high' : confidence >= PLAUSIBLE ? 'medium' : 'low',
    predicted_check: check,
    evidence: cited.join('; ') || 'It cites no line that exists.',
    location: evidence[0] && `${evidence[0].file}:${evidence[0].line}`,
    lane: domains.join(' and '),
  };
}
