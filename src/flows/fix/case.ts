import { composePrompt, quoted } from '../../agents/prompt.js';
import type { AgentStep, Planner } from '../../runs/flow.js';
import { readingWorkspace } from '../../runs/workspaces.js';
import type { CheckedHypothesis, FixInput, Memories, Observation } from './results.js';

/** All that is known of a bug once it has been observed. */
export interface Case {
  run: Planner<FixInput>;
  observed: Observation;
  suspects: string;
  memories: Memories;
}

export interface Cause {
  root_cause: string;
  kind: string;
  file?: string;
  line?: number;
  location?: string;
  ruled_out: string[];
  /** Set when the cause is a recalled incident's. */
  remembered_fix?: string;
}

/** The one worktree that all of this flow's agents use in turn. */
export const WORKTREE = 'fix';

export function reader({ observed, run }: Case): Pick<AgentStep<unknown>, 'kind' | 'access' | 'workspace'> {
  return {
    kind: 'agent',
    access: 'read',
    workspace: (tools) => readingWorkspace(tools, WORKTREE, observed.base, run.input.setup),
  };
}

/** What every agent is told first. */
export function describeCase({ run, observed }: Case): string {
  const { symptom, command, evidence } = run.input;
  const { failure, is_reproduced } = observed;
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
    is_reproduced && quoted('Output', observed.output, 8000),
    ...evidence.slice(0, 5).map(({ title, text }) => quoted('Evidence', `${title}\n${text}`, 6000)),
  );
}

/** A proof without a suite says nothing about what else the change may have broken. */
export function describeMissingSuite(suite: string | undefined): string[] {
  return suite ? [] : ['No wider tests were run than that one command. If there are more, run them or give --suite.'];
}

export function listHypotheses(hypotheses: CheckedHypothesis[]): string {
  return hypotheses
    .map(({ id, text, verdict, evidence }) => `${id} (${verdict}): ${text}\n  Evidence: ${evidence?.slice(0, 2000)}`)
    .join('\n');
}
