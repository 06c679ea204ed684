import path from 'node:path';
import * as z from 'zod/mini';
import { quoted } from '../../../agents/prompt.js';
import { startCollector } from '../../../evidence/probes/collector.js';
import { stripSnapshot } from '../../../evidence/probes/files.js';
import { diffSnapshots } from '../../../git/changes.js';
import { openRepository } from '../../../git/repository.js';
import { describeConflicts } from '../../../proof/apply.js';
import type { Tools } from '../../../runs/flow.js';
import { consentFile } from '../../../runs/log.js';
import { statIfPresent } from '../../../system/files.js';
import { oneLine } from '../../../system/text.js';
import { STEPS, TRACKS } from '../ids.js';
import {
  type Assessment,
  type Bug,
  type Report,
  type ReproductionResult,
  reproductionResultSchema,
} from '../results.js';
import type { Repro } from '../types.js';
import { describeProbeLog } from './automatic.js';

export const collectorsSchema = z.object({ cli: z.string(), collectors: z.record(z.enum(TRACKS), z.string()) });

const answerSchema = z
  .string()
  .check(z.regex(/^(?:fixed|broken|skip)(?:$|[\s:,.;!])/i, 'must begin with fixed, broken or skip'));

/** The user reproduces in the track's worktree, and says what happened. The assessment's command only starts the program. */
export function manualRepro({ run, baseline }: Bug, assessment: Assessment, suite?: string): Repro | undefined {
  const reserved = run.need({
    ...STEPS.collectors,
    kind: 'code',
    result: collectorsSchema,
    perform: reserveCollectors,
  });
  if (!reserved) return undefined;
  run.findings.state.repro = { mode: 'MANUAL', command: assessment.command, steps: assessment.steps };
  run.findings.checked.push('MANUAL: you reproduce it.');
  return {
    mode: 'MANUAL',
    start: baseline.base,
    suite,
    description: quoted('Reproduction (MANUAL): the user does this after each iteration', assessment.steps.join('\n')),
    whyFinal: 'the user decides whether the bug is gone.',
    pageProbe: (track) =>
      `fetch('${reserved.collectors[track]}', { method: 'POST', body: JSON.stringify({ hypothesis: 'H1', data: { value } }) });`,
    check({ name, tree, advance }, steps, report) {
      const question = describeSteps(`${reserved.cli} debug-mode try ${name} --run ${run.id}`, assessment, report);
      const answer = advance({ ...steps.try, kind: 'user', question, result: answerSchema })?.value;
      if (!answer) return undefined;
      const summarize = ({ trial }: ReproductionResult) => trial?.status ?? '';
      const perform = (tools: Tools): Promise<ReproductionResult> =>
        collect(tools, { base: baseline.base, tree, step: steps.try.id, answer });
      return advance({ ...steps.collect, kind: 'code', result: reproductionResultSchema, summarize, perform })?.value;
    },
  };
}

/** Where the probes go while the user answers this step. */
export function manualLog({ folder }: Pick<Tools, 'folder'>, step: string): string {
  return path.join(folder, 'probes', `${step}.jsonl`);
}

/** An agent writes the collector's URL into its probes before any collector runs, so each track reserves one. */
async function reserveCollectors(tools: Tools) {
  const start = () => startCollector({ file: manualLog(tools, 'unused') });
  const [first, second] = [await start(), await start()];
  await Promise.all([first.close(), second.close()]);
  return { cli: tools.context.cli, collectors: { 'track-a': first.url, 'track-b': second.url } };
}

function describeSteps(tryCommand: string, { command, steps }: Assessment, { summary }: Report): string {
  const start = command ? `starts "${oneLine(command, 200)}" in` : 'names';
  const numbered = [
    `Run this and leave it running. It ${start} the track's copy of your project, and collects its probes:\n   ${tryCommand}`,
    ...steps.map((text) => oneLine(text, 400)),
    'Stop it with Ctrl-C. Answer "fixed", "broken" and what you saw, or "skip" to end this track.',
  ].map((text, index) => `${index + 1}. ${text}`);
  return [`The track says: ${oneLine(summary, 400)}`, ...numbered].join('\n');
}

async function collect(
  tools: Tools,
  { base, tree, step, answer }: Record<'base' | 'tree' | 'step' | 'answer', string>,
) {
  const repository = await openRepository(tools.context);
  const { snapshot, problems } = await stripSnapshot(repository, base, tree);
  const { patch, files } = await diffSnapshots(repository, base, snapshot);
  const is_pass = /^fixed/i.test(answer);
  const flaw =
    problems.length > 0
      ? ` But its probes cannot be stripped safely:\n${describeConflicts(problems)}`
      : files.length === 0 && ' But nothing was changed apart from probes.';
  const status = /^skip/i.test(answer) ? 'skipped' : is_pass && !flaw ? 'confirmed' : 'unconfirmed';
  const is_users_word = statIfPresent(consentFile(tools, step)) !== undefined;
  const reason = `${is_users_word ? 'The user answered' : 'The answer that was passed on is'} "${oneLine(answer, 1000)}".${(is_pass && flaw) || ''}`;
  const none = { runs: 0, failures: 0 };
  const trial = {
    status,
    reason,
    before: none,
    after: none,
    output: '',
    tree: snapshot,
    diff: patch,
    files,
    is_users_word,
  };
  const probes = describeProbeLog(manualLog(tools, step));
  return { tree, was_script_edited: false, is_pass, output: '', probes, trial };
}
