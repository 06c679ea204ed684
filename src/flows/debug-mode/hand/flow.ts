import fs from 'node:fs';
import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../../agents/prompt.js';
import type { AgentStep, CodeStep, Flow, Planner } from '../../../runs/flow.js';
import { findWorktree, freshWorktree, probeIn } from '../../../runs/workspaces.js';
import { readText } from '../../../system/files.js';
import { redact } from '../../../system/redact.js';
import { recallStep } from '../../steps/recall.js';
import { bundleStep, readContext, surveyStep } from '../context/build.js';
import { contextSteps, TRACK_TITLES, TRACKS, type TrackName, type TrackSteps, trackSteps } from '../ids.js';
import { lineUpSchema } from '../line-up.js';
import type { Report } from '../results.js';
import { hypothesesOf } from '../track/findings.js';
import { iteration } from '../track/iterate.js';
import { progressFile, renderRound } from '../track/progress.js';
import type { Round, TrackState } from '../types.js';

const inputSchema = z.object({
  base: z.string(),
  /** What each worktree holds at first. */
  trees: z.record(z.enum(TRACKS), z.string()),
  setup: z.optional(z.string()),
  line_up: lineUpSchema,
});
export type HandInput = z.output<typeof inputSchema>;

/** Plain text, as `submit` passes it on, is a prompt. */
const orderSchema = z.pipe(
  z.transform((order: unknown) => (typeof order === 'string' ? { prompt: order } : order)),
  z.object({ prompt: z.string().check(z.minLength(1)), iteration: z.optional(z.int()) }),
);
export type Order = z.output<typeof orderSchema>;

/**
 * Two worktrees for a person, who may order a context or a Codex iteration at any time. Each of those three lines
 * waits for its next order, so the run never ends by itself. It has no `release`: the worktrees hold the person's
 * edits, and only `cleanup`, which archives them first, removes them.
 */
export const handFlow: Flow<HandInput> = {
  name: 'debug-mode-by-hand',
  input: inputSchema,
  phases: ['context', 'tracks'],
  plan(run) {
    run.findings.base = run.input.base;
    serveContext(run);
    run.findings.state.tracks = Object.fromEntries(TRACKS.map((track) => [track, serveTrack(run, track)]));
    return undefined;
  },
};

function serveContext(run: Planner<HandInput>): void {
  const { base, setup, line_up } = run.input;
  const question = 'If you want one, use `debug-mode context run PROMPT`.';
  for (let count = 1; ; count++) {
    const steps = contextSteps(count);
    const prompt = run.need({ ...steps.order, kind: 'user', question, result: orderSchema })?.prompt;
    const recalled = prompt && run.attempt(recallStep(steps.recall, { texts: [prompt] }));
    if (!recalled) return;
    const description = `# The bug\n${prompt}`;
    const subject = { steps, base, setup, lineUp: line_up, description, memories: recalled.value };
    const survey = run.attempt(surveyStep(subject));
    if (!survey || (survey.ok && !run.attempt(bundleStep(subject, survey.value)))) return;
  }
}

function serveTrack(run: Planner<HandInput>, name: TrackName): TrackState {
  const rounds: Round[] = [];
  let tree = run.input.trees[name];
  const question = `Edit its worktree, or use \`debug-mode codex run ${name} N PROMPT\`. End with \`debug-mode cleanup\`.`;
  for (let count = 1; ; count++) {
    const steps = trackSteps(name, count);
    const order = run.need({ ...steps.order, kind: 'user', question, result: orderSchema });
    const number = order?.iteration ?? count;
    const outcome = order && run.attempt(codexStep(run.input, steps, { prompt: order.prompt, number, name, tree }));
    if (!outcome) break;
    if (!outcome.ok) continue;
    const report = outcome.value;
    const round = { number, isVerification: false, report, signal: report.signal };
    tree = outcome.snapshot ?? tree;
    rounds.push(round);
    if (!run.attempt(appendStep(steps, name, round))) break;
  }
  const last = rounds.at(-1);
  run.findings.hypotheses.push(...hypothesesOf({ name, rounds }));
  run.findings.lanes.push({
    id: name,
    title: TRACK_TITLES[name],
    status: last?.signal ?? 'open',
    summary: last?.report.summary,
  });
  return { tree, is_over: false, signals: rounds.map(({ signal }) => signal) };
}

function codexStep(
  { setup, line_up }: HandInput,
  steps: TrackSteps,
  { prompt, number, name, tree }: { prompt: string; number: number; name: TrackName; tree: string },
): AgentStep<Report> {
  const seat = line_up[name].find(({ host }) => host === 'codex') ?? { host: 'codex' };
  return {
    ...iteration(steps, { number, isVerification: false, seat }),
    workspace: async (tools) =>
      probeIn(tools, (await findWorktree(tools, name)) ?? (await freshWorktree(tools, name, tree, setup))),
    prompt: (tools) =>
      composePrompt(
        `This is ${name}, iteration ${number}. A person drives it, and runs the reproduction and the prover.`,
        quoted('Progress of this track; your folder holds its edits', readText(progressFile(tools, name)), 40_000),
        `# Your task\n${prompt}`,
        readContext(tools),
      ),
  };
}

/** The person writes in this document too, so it only grows. */
function appendStep(steps: TrackSteps, name: TrackName, round: Round): CodeStep<string> {
  return {
    ...steps.record,
    kind: 'code',
    result: z.string(),
    async perform(tools) {
      const [file, text] = [progressFile(tools, name), redact(renderRound(round))];
      if (!readText(file)?.endsWith(text)) fs.appendFileSync(file, `\n${text}`);
      return round.signal;
    },
  };
}
