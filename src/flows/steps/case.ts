import { composePrompt, quoted } from '../../agents/prompt.js';
import type { Planner, StepLabel } from '../../runs/flow.js';
import type { BugInput } from './input.js';
import { type Baseline, observeStep, suspectsStep } from './observe.js';
import { type Memories, recallStep } from './recall.js';

/** Everything that is known of a bug before any agent is called. */
export interface Case<Input extends BugInput = BugInput> {
  run: Planner<Input>;
  baseline: Baseline;
  suspects: string;
  memories: Memories;
}

type Labels = Record<'observe' | 'suspects' | 'recall', StepLabel>;

export function observe(run: Planner<BugInput>, labels: Labels): Baseline | undefined {
  const baseline = run.need(observeStep(labels.observe, run.input));
  Object.assign(run.findings, { command: run.input.command, base: baseline?.base, failure: baseline?.failure });
  return baseline;
}

/** Adds suspect changes and recalled incidents. Both are only leads, so the run goes on if either step fails. */
export function openCase<Input extends BugInput>(run: Planner<Input>, labels: Labels, baseline: Baseline) {
  const suspects = run.attempt(suspectsStep(labels.suspects, baseline));
  const recalled = run.attempt(recallStep(labels.recall, { failure: baseline.failure, texts: [run.input.symptom] }));
  if (!suspects || !recalled) return undefined;
  const memories = recalled.value ?? { matches: [], ruled_out: [], guidance: '' };
  run.findings.recalled = memories.matches;
  return { run, baseline, suspects: suspects.value ?? '', memories };
}

/** What every agent is told first. */
export function describeCase({ run, baseline }: Case): string {
  const { symptom, command, evidence } = run.input;
  const { failure, is_reproduced } = baseline;
  const frames = failure?.frames.filter((frame) => frame.in_project).slice(0, 8) ?? [];
  const parsed = failure && [
    `kind: ${failure.kind}`,
    ...[failure, ...failure.causes].map(
      ({ error_type, message }, depth) =>
        `${depth > 0 ? 'caused by ' : ''}${error_type ?? 'error'}: ${message.slice(0, 600)}`,
    ),
    ...frames.map((frame) => `at ${frame.file}:${frame.line ?? '?'} ${frame.function ?? ''}`),
    ...failure.failing_tests.slice(0, 10).map((name) => `failing test: ${name}`),
  ];
  return composePrompt(
    quoted('Symptom', symptom, 6000),
    quoted(is_reproduced ? 'Failing command' : 'Command, which passes and so does not show the bug yet', command),
    command && `It runs in ${run.cwd}`,
    quoted('Failure', parsed?.join('\n')),
    is_reproduced && quoted('Output', baseline.output, 8000),
    ...evidence.slice(0, 5).map(({ title, text }) => quoted('Evidence', `${title}\n${text}`, 6000)),
  );
}
