import path from 'node:path';
import * as z from 'zod/mini';
import { locationProblem } from '../../agents/prompt.js';
import { execute } from '../../execution/execute.js';
import { openRepository } from '../../git/repository.js';
import type { CodeStep, StepLabel, Tools } from '../../runs/flow.js';
import { freshWorktree } from '../../runs/workspaces.js';
import { expectedOrThrow } from '../../system/errors.js';
import { cutMiddle, oneLine } from '../../system/text.js';
import { checkLogpoint } from '../../why/logpoints.js';
import { renderValues } from '../../why/render.js';
import type { Logpoint } from '../../why/types.js';
import { why } from '../../why/why.js';
import type { Case } from '../steps/case.js';
import { addScript, objectToScript, runsScript } from '../steps/script.js';
import type { Experiment } from './results.js';

/** The characters of a script's output that are kept: enough for a table of values. */
const KEPT_OUTPUT = 3000;

export function isEmpty(experiment: Experiment | null | undefined): boolean {
  return !experiment?.script && !experiment?.logpoints.length;
}

/** What is wrong with an experiment, in words for the agent. */
export function objectToExperiment(experiment: Experiment | null, folder: string): string | undefined {
  const { logpoints = [], script = null } = experiment ?? {};
  if (script && !runsScript(script.command, script)) return `the script's command must name ${script.file}`;
  const misplaced = logpoints.map(({ file, line }) => locationProblem(folder, file, line)).find(Boolean);
  return misplaced ?? objectToScript(script, [script?.command ?? null]);
}

/** Runs the logpoints and the script on the unfixed code. The result is what they showed, as text for the checker. */
export function experimentStep(label: StepLabel, bug: Case, { logpoints, script }: Experiment): CodeStep<string> {
  return {
    ...label,
    kind: 'code',
    result: z.string(),
    summarize: (observed) => oneLine(observed, 160),
    async perform(tools) {
      const parts = [await runLogpoints(tools, bug, logpoints), script && (await runScript(tools, bug, script))];
      return parts.filter(Boolean).join('\n\n');
    },
  };
}

/** A logpoint that cannot be set is named with the reason, and the others are still run. */
async function runLogpoints(
  { context, signal }: Tools,
  bug: Case,
  logpoints: Experiment['logpoints'],
): Promise<string> {
  const { run, command, baseline } = bug;
  if (logpoints.length === 0) return '';
  if (!command) return 'The logpoints were not set, since this run has no command that would reach them.';
  const repository = await openRepository(context);
  const at: Logpoint[] = [];
  const lines: string[] = [];
  for (const { file, line, expression } of logpoints) {
    const wanted = { file: path.join(repository.root, file), line, expression: expression?.trim() || undefined };
    try {
      at.push(await checkLogpoint(repository, baseline.base, wanted));
    } catch (error) {
      lines.push(`${file}:${line} was not set. ${expectedOrThrow(error).message}`);
    }
  }
  if (at.length === 0) return lines.join('\n');
  const request = { ...run.input, command, runs: bug.runs, at, onlyLogpoints: true, signal };
  const { summary, values, notes } = await why(repository, baseline.base, request);
  return [...lines, summary, renderValues(values), ...notes].filter(Boolean).join('\n');
}

async function runScript(tools: Tools, { run, baseline }: Case, script: NonNullable<Experiment['script']>) {
  const added = await addScript(await openRepository(tools.context), baseline.base, script);
  if ('problem' in added) return `The script was not run. ${added.problem}`;
  const { command } = script;
  const worktree = await freshWorktree(tools, 'experiment', added.start, run.input.setup);
  tools.context.progress(`Running: ${command}`);
  const { exitCode, output } = await execute(worktree, {
    command,
    timeoutMs: run.input.timeoutMs,
    signal: tools.signal,
  });
  return `${command} exited with ${exitCode ?? 'no code'}, and printed:\n${cutMiddle(output.trim(), KEPT_OUTPUT) || 'nothing'}`;
}
