import path from 'node:path';
import type { RunRequest } from '../execution/execute.js';
import { explain, type FirstRun, showFailure } from '../execution/first-run.js';
import type { Reproduction } from '../execution/reproduction.js';
import { findCopiedBuild } from '../execution/worktree/carry.js';
import { readWorktreeSettings } from '../execution/worktree/settings.js';
import { compareFailures, signatureOf } from '../failure/compare.js';
import { parseFailure, parseOutput } from '../failure/parse.js';
import type { Failure } from '../failure/types.js';
import { testAndError } from '../failure/wording.js';
import { openRepository, toTop } from '../git/repository.js';
import { type Snapshot, takeSnapshot } from '../git/snapshot.js';
import type { Incident } from '../memory/incident.js';
import { loadAllIncidents, loadIncident, unknownId } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { loadOutcomes, recordOutcome } from '../memory/outcomes.js';
import { makeOwnershipTest } from '../memory/owner.js';
import type { ProofRecord } from '../memory/proof-record.js';
import { titleOf } from '../memory/standing.js';
import { DejabugError, expectedOrThrow } from '../system/errors.js';
import { statIfPresent } from '../system/files.js';
import { isInside } from '../system/paths.js';
import { inShell, type ShellName, toShellName } from '../system/platform/shell-choice.js';
import { REDACTED } from '../system/redact.js';
import { isInShard, type Shard } from '../system/shard.js';
import { oneLine } from '../system/text.js';
import { type FixState, isUndone, readFixState } from './fix-state.js';
import { breakFiles, describeCopiedBuild } from './rules/differences.js';

/** One stored reproduction, and the incidents that it proved. */
export interface Check extends Reproduction {
  /** From the project's root. */
  cwd: string;
  shell: ShellName;
  incidents: (Incident & { proof: ProofRecord })[];
}

export interface Rechecked {
  id: string;
  title: string;
  command: string;
  /** `other_failure`: the command fails, but does not show this bug. */
  status: 'holds' | 'back' | 'other_failure' | 'error';
  reason: string;
  /** Whether the lines of the fix are still in the files. */
  fix: FixState;
}

type Judgement = Pick<Rechecked, 'status' | 'reason'>;

const NOTE = 'Found by recheck.';

/**
 * All that a recheck would run for these incidents, or for all of this project's proven ones. It runs nothing.
 * A `setup` replaces that of each proof, which in turn replaces the configured one. A `shard` takes whole commands.
 */
export function planRecheck(
  memory: Memory,
  ids: string[] = [],
  given: { setup?: string; shard?: Shard } = {},
): Check[] {
  const isMine = makeOwnershipTest(memory);
  const named = [...new Set(ids)].map((id) => {
    const incident = loadIncident(memory, id);
    if (!incident) throw unknownId(memory, id);
    if (incident.proof && isMine(incident.project_ids)) return incident;
    const remedy = `Only a fix that "${memory.context.cli} verify" proved in this project can be run again.`;
    throw new DejabugError(`${id} has no proof here.`, remedy);
  });
  const checks = new Map<string, Check>();
  for (const incident of ids.length > 0 ? named : loadAllIncidents(memory)) {
    if (!incident.proof || !isMine(incident.project_ids)) continue;
    const { command, cwd = '', timeout_ms: timeoutMs, before, after } = incident.proof;
    if (!isInShard(`${cwd}\n${command}`, given.shard)) continue;
    const shell = toShellName(incident.proof.shell) ?? 'bash';
    const setup = given.setup ?? incident.proof.setup ?? readWorktreeSettings(memory.project.root).setup;
    const key = JSON.stringify([command, cwd, setup, shell]);
    const check = checks.get(key) ?? { command, cwd, setup, shell, timeoutMs, incidents: [] };
    checks.set(key, check);
    // A bug that showed only sometimes gets as many tries as its proof took.
    if (before.failures < before.runs) check.runs = Math.max(check.runs ?? 1, after.runs);
    check.incidents.push({ ...incident, proof: incident.proof });
  }
  return [...checks.values()];
}

/** Runs each command on the user's files as they are now, in a throwaway worktree. A bug that is back has recurred. */
export async function recheck(
  memory: Memory,
  checks: Check[],
  options: Pick<RunRequest, 'runs' | 'timeoutMs' | 'signal'> = {},
): Promise<Rechecked[]> {
  if (checks.length === 0) return [];
  const repository = await openRepository(memory.context);
  const current = await takeSnapshot(repository);
  const run = async (check: Check, snapshot: Snapshot): Promise<FirstRun> => {
    const { setup } = check;
    const { runs = check.runs, timeoutMs = check.timeoutMs, signal } = options;
    const cwd = path.resolve(repository.root, check.cwd);
    const error = (reason: string): FirstRun => ({ status: 'error', ...explain(reason), output: '', exitCode: null });
    if (!isInside(repository.top, cwd) || !statIfPresent(cwd)) return error('Its folder is not in this checkout.');
    if (`${check.command} ${setup}`.includes(REDACTED))
      return error('A credential was removed from the command when it was stored.');
    // A browser proof is stored under the short name, which a user of the plugin does not have on PATH.
    const command = check.command.replace(/^dejabug(?= )/, () => memory.context.cli);
    const env = inShell(check.shell);
    return showFailure(repository, snapshot, { command, cwd, setup, runs, timeoutMs, env, signal }).catch((thrown) => {
      if (signal?.aborted) return error('The recheck was cancelled.');
      const expected = expectedOrThrow(thrown);
      return error(`${expected.message} ${expected.remedy}`);
    });
  };

  const build = findCopiedBuild(repository);
  /** A pass says nothing if the command passes without the fix's files too, because it runs a copied build. */
  const doubtPass = async (check: Check, files: string[]): Promise<Judgement | undefined> => {
    if (!build || files.length === 0) return undefined;
    const fromTop = files.map((file) => toTop(repository, file));
    if ((await run(check, await breakFiles(repository, current, fromTop))).status !== 'not_reproduced')
      return undefined;
    return { status: 'error', reason: `The command does not run the files of the fix. ${describeCopiedBuild(build)}` };
  };

  const results: Rechecked[] = [];
  for (const check of checks) {
    const outcome = await run(check, current);
    for (const incident of check.incidents) {
      const title = oneLine(titleOf(incident.symptom), 100);
      const { state, files } = await readFixState(memory, incident.proof);
      const doubt = outcome.status === 'not_reproduced' ? await doubtPass(check, files) : undefined;
      const judgement = doubt ?? judge(incident, outcome, { fix: state, root: repository.root });
      results.push({ id: incident.incident_id, title, command: check.command, ...judgement, fix: state });
    }
  }
  const latest = new Map(loadOutcomes(memory).map(({ incident_id, notes }) => [incident_id, notes]));
  for (const { id, status } of results) {
    if (status === 'back' && latest.get(id) !== NOTE)
      await recordOutcome(memory, { incident_id: id, outcome: 'recurred', notes: NOTE });
  }
  return results;
}

function judge({ failure: then }: Incident, run: FirstRun, { fix, root }: { fix: FixState; root: string }): Judgement {
  if (run.status === 'error') return { status: 'error', reason: run.reason };
  if (run.status !== 'reproduced') return { status: 'holds', reason: 'The command passes.' };
  const verdict = (isBack: boolean, failure: Failure): Judgement => ({
    status: isBack ? 'back' : 'other_failure',
    reason: oneLine(testAndError(failure), 200),
  });
  // A bare exit code could be any bug, so then only the fix's absence speaks for this one.
  if (!then) return verdict(isUndone(fix), run.failure);
  if (compareFailures(then, run.failure) === 'same')
    return verdict(signatureOf(then).isSpecific || fix !== 'in_place', run.failure);

  // The run's own failure is that of its first failing test. This bug may be a later one.
  const later = parseOutput(run.output, { root }).failures.find((it) => compareFailures(then, it) === 'same');
  if (later) return verdict(true, later);
  const test = run.failed_tests.find(
    (it) => compareFailures(then, { ...run.failure, tests: [it], failing_tests: [it.name] }) === 'same_test',
  );
  if (!test || test.name === run.failure.failing_tests[0]) return verdict(false, run.failure);
  const parsed = test.error ? parseFailure(test.error, { root }) : undefined;
  const now = { ...(parsed ?? then), failing_tests: [test.name] };
  // A runner prints an error in other words than it reports it, so with the fix gone the same kind of error will do.
  const isSameKind = now.kind === then.kind;
  const isBack = (parsed && compareFailures(then, now) === 'same') || (isUndone(fix) && isSameKind);
  return verdict(isBack, parsed || isBack ? now : run.failure);
}
