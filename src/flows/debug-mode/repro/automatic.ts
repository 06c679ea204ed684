import { composePrompt, quoted } from '../../../agents/prompt.js';
import { readProbeLog, renderProbeEntry } from '../../../evidence/probes/collector.js';
import { execute } from '../../../execution/execute.js';
import { excerptOf } from '../../../failure/excerpt.js';
import { diffSnapshots, listChanges } from '../../../git/changes.js';
import { fromRoot, openRepository, type Repository } from '../../../git/repository.js';
import { editSnapshot } from '../../../git/snapshot.js';
import type { Tools } from '../../../runs/flow.js';
import { formatDiff } from '../../../runs/view/format.js';
import { agentProbeLog, freshWorktree } from '../../../runs/workspaces.js';
import { groupBy } from '../../../system/collections.js';
import { cutMiddle } from '../../../system/text.js';
import { proveChange } from '../../steps/prove.js';
import { type Bug, type ReproductionResult, reproductionResultSchema, type Seen } from '../results.js';
import type { Repro, Track } from '../types.js';

/** How many characters of output or probes, and of a diff, are logged and shown to the next agent. */
const KEPT_TEXT = 6000;
export const KEPT_DIFF = 20_000;

/** A reproduction that dejabug runs itself. No model may replace the user's own command, which has `isUsers`. */
export function automaticRepro(bug: Bug, seen: Seen, about: Pick<Repro, 'mode' | 'suite'> & { isUsers?: true }): Repro {
  const { mode, suite, isUsers } = about;
  const { command, script, start, output } = seen;
  return {
    mode,
    start,
    seen,
    suite,
    description: composePrompt(
      quoted(`Reproduction (${mode}), which is frozen`, command),
      !isUsers && quoted('What it printed before any change', output, KEPT_TEXT),
    ),
    whyFinal:
      isUsers &&
      "it is the user's own command. The user can start again with another, or with --accept-test-changes if a test is wrong.",
    pageProbe: () => (mode === 'SEMI_AUTO' ? "globalThis.dejabugProbe?.('H1', { value });" : undefined),
    check({ ...track }, steps) {
      const summarize = ({ is_pass }: ReproductionResult) => (is_pass ? 'passes' : 'fails');
      const perform = (tools: Tools) => reproduce(tools, bug, track, seen);
      return track.advance({ ...steps.reproduce, kind: 'code', result: reproductionResultSchema, summarize, perform })
        ?.value;
    },
    // The prover's `error`, as for a probe that cannot be stripped, counts as a rejection: the next round may mend it.
    async prove(tools, change) {
      const testFiles = script ? [fromRoot(await openRepository(tools.context), script)] : [];
      return proveChange(tools, bug.run.input, {
        command,
        suite,
        runs: bug.runs,
        base: bug.baseline.base,
        change,
        testFiles,
      });
    },
  };
}

/** Each different entry once, with its count, in the order in which they first came. */
export function describeProbeLog(file: string): string {
  const entries = readProbeLog(file).map(({ timestamp: _, ...entry }) => renderProbeEntry(entry));
  const lines = [...groupBy(entries, (line) => line)];
  return cutMiddle(
    lines.map(([line, { length }]) => (length > 1 ? `${line} (${length} times)` : line)).join('\n'),
    KEPT_TEXT,
  );
}

/** Runs the command with the track's probes in place, outside any sandbox, for the next iteration to analyze. */
async function reproduce(tools: Tools, bug: Bug, track: Track, { command }: Seen): Promise<ReproductionResult> {
  const { input } = bug.run;
  const repository = await openRepository(tools.context);
  const tree = await restoreScript(repository, bug, track);
  const worktree = await freshWorktree(tools, track.name, tree, input.setup);
  const run = await execute(worktree, { ...input, command, signal: tools.signal });
  return {
    tree,
    was_script_edited: tree !== track.tree && track.retired.length === 0,
    is_pass: run.isPass,
    output: excerptOf(run.output, KEPT_TEXT),
    probes: describeProbeLog(worktree.probeLog),
    earlier_probes: describeProbeLog(agentProbeLog(worktree)),
    diff: formatDiff((await diffSnapshots(repository, bug.baseline.base, tree)).patch, KEPT_DIFF),
  };
}

/** Undoes any edit to the reproduction script, and drops the scripts that a dispute replaced. */
async function restoreScript(repository: Repository, { baseline }: Bug, track: Track) {
  const frozen = await listChanges(repository, baseline.base, track.repro.start);
  const edits = new Map([
    ...track.retired.map((file) => [file, undefined] as const),
    ...frozen.map(({ file, after }) => [file, after] as const),
  ]);
  return editSnapshot(repository, track.tree, edits);
}
