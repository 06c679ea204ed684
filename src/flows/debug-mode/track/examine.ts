import { readProbeLog, renderProbeEntry } from '../../../evidence/probes/collector.js';
import { execute } from '../../../execution/execute.js';
import { diffSnapshots, listChanges } from '../../../git/changes.js';
import { fromRoot, openRepository, type Repository } from '../../../git/repository.js';
import { editSnapshot, type Snapshot } from '../../../git/snapshot.js';
import { prove } from '../../../proof/prove.js';
import type { CodeStep, Tools } from '../../../runs/flow.js';
import { formatDiff } from '../../../runs/view/format.js';
import { freshWorktree } from '../../../runs/workspaces.js';
import { cutMiddle } from '../../../system/text.js';
import { type Trial, trialSchema } from '../../fix/results.js';
import { trialOf } from '../../fix/trial.js';
import { type RunnableRepro, suiteOf } from '../repro.js';
import { type Bug, type Showing, showingSchema } from '../results.js';
import type { Track } from './types.js';

const KEPT_TEXT = 6000;
export const KEPT_DIFF = 20_000;

/** Runs the reproduction with the track's probes in place, outside any sandbox, for the next iteration to analyze. */
export function reproduceStep(bug: Bug, track: Track & { repro: RunnableRepro }, id: string): CodeStep<Showing> {
  const { setup, runs = 1, timeoutMs } = bug.run.input;
  return {
    kind: 'code',
    id: `${id}-reproduce`,
    title: 'Reproduce',
    phase: 'tracks',
    result: showingSchema,
    summarize: ({ is_pass }) => (is_pass ? 'passes' : 'fails'),
    async perform(tools) {
      const repository = await openRepository(tools.context);
      const tree = await freeze(repository, bug.observed.base, track);
      const worktree = await freshWorktree(tools, track.name, tree, setup);
      const run = await execute(worktree, { command: track.repro.command, runs, timeoutMs, signal: tools.signal });
      return {
        tree,
        was_script_edited: tree !== track.tree && track.retired.length === 0,
        is_pass: run.isPass,
        output: cutMiddle(run.output, KEPT_TEXT),
        probes: describeProbeLog(worktree.probeLog),
        diff: formatDiff((await diffSnapshots(repository, bug.observed.base, tree)).patch, KEPT_DIFF),
      };
    },
  };
}

export function proveStep(bug: Bug, id: string, repro: RunnableRepro, change: Snapshot): CodeStep<Trial> {
  return {
    kind: 'code',
    id,
    title: 'Prove',
    phase: 'tracks',
    result: trialSchema,
    summarize: ({ status }) => status,
    isSetback: ({ proof }) => !proof,
    perform: (tools) => proveChange(tools, bug, repro, change),
  };
}

/** The prover's `error`, as for a probe that cannot be stripped, is a rejection too: the next iteration may mend it. */
export async function proveChange(tools: Tools, bug: Bug, repro: RunnableRepro, change: Snapshot): Promise<Trial> {
  const { input } = bug.run;
  const repository = await openRepository(tools.context);
  const result = await prove(repository, {
    ...input,
    command: repro.command,
    suite: suiteOf(bug, repro),
    base: bug.observed.base,
    change,
    testFiles: repro.script ? [fromRoot(repository, repro.script)] : [],
    acceptsTestChanges: input.accept_test_changes,
    signal: tools.signal,
  });
  return trialOf(result);
}

export function describeProbeLog(file: string): string {
  const lines = readProbeLog(file).map(renderProbeEntry);
  return cutMiddle(lines.join('\n'), KEPT_TEXT);
}

/** Puts the track's script back as it was frozen, and drops those that it replaced. */
async function freeze(repository: Repository, base: Snapshot, track: Track & { repro: RunnableRepro }) {
  const frozen = await listChanges(repository, base, track.repro.start);
  const edits = new Map([
    ...track.retired.map((file) => [file, undefined] as const),
    ...frozen.map(({ file, after }) => [file, after] as const),
  ]);
  return editSnapshot(repository, track.tree, edits);
}
