import path from 'node:path';
import * as z from 'zod/mini';
import { startCollector } from '../../../evidence/probes/collector.js';
import { stripSnapshot } from '../../../evidence/probes/files.js';
import { diffSnapshots } from '../../../git/changes.js';
import { openRepository } from '../../../git/repository.js';
import { describeConflicts } from '../../../proof/apply.js';
import type { CodeStep, Tools } from '../../../runs/flow.js';
import { oneLine } from '../../../system/text.js';
import { TRACKS } from '../line-up.js';
import type { ManualRepro } from '../repro.js';
import { type Bug, type Report, type Showing, showingSchema } from '../results.js';
import { describeProbeLog } from './examine.js';
import type { Advance, Track } from './types.js';

export const stationsSchema = z.object({ cli: z.string(), collectors: z.record(z.enum(TRACKS), z.string()) });

const answerSchema = z
  .string()
  .check(z.regex(/^(?:fixed|broken|skip)(?:$|[\s:,.;!])/i, 'must begin with fixed, broken or skip'));

/** An agent writes the collector's URL into its probes before any collector runs, so each track reserves one. */
export const stationsStep: CodeStep<z.infer<typeof stationsSchema>> = {
  kind: 'code',
  id: 'collectors',
  title: 'Reserve a probe collector for each track',
  phase: 'context',
  result: stationsSchema,
  async perform(tools) {
    const start = () => startCollector({ file: manualLog(tools, 'unused') });
    const [first, second] = [await start(), await start()];
    await Promise.all([first.close(), second.close()]);
    return { cli: tools.context.cli, collectors: { 'track-a': first.url, 'track-b': second.url } };
  },
};

export function collectorOf({ run }: Bug, { name, repro }: Track): string | undefined {
  const stations = repro.mode === 'MANUAL' ? run.attempt(stationsStep) : undefined;
  return stations?.ok ? stations.value.collectors[name] : undefined;
}

/** Where the probes go while the user answers this step. */
export function manualLog({ folder }: Pick<Tools, 'folder'>, step: string): string {
  return path.join(folder, 'probes', `${step}.jsonl`);
}

/** The user reproduces in the track's worktree, and says what happened. */
export function askUser(
  bug: Bug,
  { name, tree }: Track,
  advance: Advance,
  { id, repro, report }: { id: string; repro: ManualRepro; report: Report },
): Showing | undefined {
  const step = `${id}-try`;
  const command = `${bug.run.need(stationsStep)?.cli} debug-mode try ${name} --run ${bug.run.id}`;
  const answer = advance({
    kind: 'user',
    id: step,
    title: 'Try it by hand',
    phase: 'tracks',
    question: describeSteps(command, repro, report),
    result: answerSchema,
    summarize: (text) => text,
  })?.value;
  return answer ? advance(collectStep(bug, { step, tree, answer }))?.value : undefined;
}

function describeSteps(command: string, repro: ManualRepro, { summary }: Report): string {
  const start = repro.command ? `starts "${oneLine(repro.command, 200)}" in` : 'names';
  const steps = [
    `Run this and leave it running. It ${start} the track's copy of your project, and collects its probes:\n   ${command}`,
    ...repro.steps.map((text) => oneLine(text, 400)),
    'Stop it with Ctrl-C. Answer "fixed", "broken" and what you saw, or "skip" to end this track.',
  ];
  return [`The track says: ${oneLine(summary, 400)}`, ...steps.map((text, index) => `${index + 1}. ${text}`)].join(
    '\n',
  );
}

function collectStep({ observed }: Bug, about: { step: string; tree: string; answer: string }): CodeStep<Showing> {
  const { step, tree, answer } = about;
  return {
    kind: 'code',
    id: `${step}-collect`,
    title: 'Read the probes',
    phase: 'tracks',
    result: showingSchema,
    summarize: ({ trial }) => trial?.status ?? '',
    async perform(tools) {
      const repository = await openRepository(tools.context);
      const { snapshot, problems } = await stripSnapshot(repository, observed.base, tree);
      const { patch, files } = await diffSnapshots(repository, observed.base, snapshot);
      const is_pass = /^fixed/i.test(answer);
      const flaw =
        problems.length > 0
          ? ` But its probes cannot be stripped safely:\n${describeConflicts(problems)}`
          : files.length === 0 && ' But nothing was changed apart from probes.';
      const status = /^skip/i.test(answer) ? 'skipped' : is_pass && !flaw ? 'confirmed' : 'unconfirmed';
      const reason = `The user answered "${oneLine(answer, 1000)}".${(is_pass && flaw) || ''}`;
      const none = { runs: 0, failures: 0 };
      const trial = { status, reason, before: none, after: none, output: '', tree: snapshot, diff: patch, files };
      const probes = describeProbeLog(manualLog(tools, step));
      return { tree, was_script_edited: false, is_pass, output: '', probes, trial };
    },
  };
}
