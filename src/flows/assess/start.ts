import type { TraceEvidence } from '../../evidence/traces/evidence.js';
import { parseFailure } from '../../failure/parse.js';
import type { Memory } from '../../memory/location.js';
import { createRun } from '../../runs/control.js';
import type { Run } from '../../runs/flow.js';
import type { AgentOptions } from '../../runs/settings.js';
import { UsageError } from '../../system/errors.js';
import { redact } from '../../system/redact.js';
import { cutMiddle } from '../../system/text.js';
import { assessFlow } from './flow.js';
import type { AssessInput } from './results.js';
import { type Domain, route } from './route.js';

const SYMPTOM_LIMIT = 32_000;

export interface AssessRequest {
  symptom: string;
  trace?: TraceEvidence;
  logs?: AssessInput['evidence'];
  /** In place of the routing. */
  domains?: Domain[];
}

export function createAssessRun(memory: Memory, request: AssessRequest, options: AgentOptions): Run {
  const { trace, logs = [], domains } = request;
  const symptom = redact(cutMiddle(request.symptom.trim(), SYMPTOM_LIMIT));
  const evidence = [...(trace ? [trace] : []), ...logs];
  const title = symptom.split('\n', 1)[0] || evidence[0]?.title;
  if (!title) throw new UsageError('There is nothing to assess.', 'Describe the symptom, or add --trace FILE.');
  const failure = parseFailure(symptom, memory.project) ?? evidence.find(({ failure }) => failure)?.failure;
  const routes = domains
    ? [...new Set(domains)].map((domain) => ({ domain, signs: ["the user's choice"] }))
    : route({ symptom, failure, trace: trace?.summary });
  const input = { symptom, failure, evidence, routes, may_widen: !domains };
  return createRun(memory, { flow: assessFlow, title, input }, options);
}
