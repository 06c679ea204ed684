import type { TraceEvidence } from '../../evidence/traces/evidence.js';
import { parseFailure } from '../../failure/parse.js';
import type { Memory } from '../../memory/location.js';
import { createRun } from '../../runs/control.js';
import type { Run } from '../../runs/flow.js';
import { findRun } from '../../runs/log.js';
import type { AgentOptions } from '../../runs/settings.js';
import { readState } from '../../runs/state.js';
import { viewRun } from '../../runs/view/read.js';
import { DejabugError, UsageError } from '../../system/errors.js';
import { redact } from '../../system/redact.js';
import { parseWith } from '../../system/schema.js';
import { cutMiddle } from '../../system/text.js';
import { withFlow } from '../registry.js';
import { assessFlow } from './flow.js';
import { assessInputSchema } from './results.js';
import { type Domain, route } from './route.js';

const SYMPTOM_LIMIT = 32_000;
const CAUSES_HANDED_ON = 4;

export interface AssessRequest {
  symptom: string;
  trace?: TraceEvidence;
  /** In place of the routing. */
  domains?: Domain[];
}

export function createAssessRun(
  memory: Memory,
  { trace, domains, ...request }: AssessRequest,
  options: AgentOptions,
): Run {
  const symptom = redact(cutMiddle(request.symptom.trim(), SYMPTOM_LIMIT));
  const title = symptom.split('\n', 1)[0] || trace?.title;
  if (!title) throw new UsageError('There is nothing to assess.', 'Describe the symptom, or add --trace FILE.');
  const failure = parseFailure(symptom, memory.project) ?? trace?.failure;
  const routes = domains
    ? [...new Set(domains)].map((domain) => ({ domain, signs: ["the user's choice"] }))
    : route({ symptom, failure, trace: trace?.summary });
  const input = { symptom, failure, evidence: trace ? [trace] : [], routes };
  return createRun(memory, { flow: assessFlow, title, input }, options);
}

/** What a fix run takes over from an assessment: its symptom, its evidence, and its causes as hypotheses. */
export function handOverAssessment(memory: Memory, name: string) {
  const run = withFlow(findRun(memory, name, assessFlow.name));
  const { flow, status, hypotheses } = viewRun(run);
  if (flow !== 'assess' || hypotheses.length === 0)
    throw new DejabugError(
      flow === 'assess' ? `Assessment ${run.id} has no causes; it is ${status}.` : `Run ${run.id} is no assessment.`,
      `See it with: ${memory.context.cli} inspect ${run.id}`,
    );
  const about = { source: `The input of run ${run.id}`, remedy: 'Assess again.' };
  const { symptom, evidence } = parseWith(assessInputSchema, readState(run).start.input, about);
  return {
    symptom,
    evidence,
    hypotheses: hypotheses.slice(0, CAUSES_HANDED_ON).map(({ text, location, confidence, predicted_check }) => ({
      text: location ? `${text} (${location})` : text,
      confidence: (['high', 'medium', 'low'] as const).find((level) => level === confidence),
      predicted_check,
    })),
  };
}
