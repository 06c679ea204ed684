import path from 'node:path';
import type { RunRequest } from '../execution/execute.js';
import { explain, type FirstRun, showFailure } from '../execution/first-run.js';
import type { Reproduction } from '../execution/reproduction.js';
import { readWorktreeSettings } from '../execution/worktree/settings.js';
import { compareFailures } from '../failure/compare.js';
import { testAndError } from '../failure/wording.js';
import { openRepository } from '../git/repository.js';
import { takeSnapshot } from '../git/snapshot.js';
import type { Incident } from '../memory/incident.js';
import { loadAllIncidents, loadIncident, unknownId } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { loadOutcomes, recordOutcome } from '../memory/outcomes.js';
import { makeOwnershipTest } from '../memory/owner.js';
import { titleOf } from '../memory/standing.js';
import { DejabugError, expectedOrThrow } from '../system/errors.js';
import { statIfPresent } from '../system/files.js';
import { isInside } from '../system/paths.js';
import { REDACTED } from '../system/redact.js';
import { oneLine } from '../system/text.js';

/** One stored reproduction, and the incidents that it proved. */
export interface Check extends Reproduction {
  /** From the project's root. */
  cwd: string;
  incidents: Incident[];
}

export interface Rechecked {
  id: string;
  title: string;
  command: string;
  /** `other_failure`: the command fails, but does not show this bug. */
  status: 'holds' | 'back' | 'other_failure' | 'error';
  reason: string;
}

const NOTE = 'Found by recheck.';

/**
 * All that a recheck would run for these incidents, or for all of this project's proven ones. It runs nothing.
 * `givenSetup` replaces the setup command of each proof, which in turn replaces the configured one.
 */
export function planRecheck(memory: Memory, ids: string[] = [], givenSetup?: string): Check[] {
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
    const setup = givenSetup ?? incident.proof.setup ?? readWorktreeSettings(memory.project.root).setup;
    const key = JSON.stringify([command, cwd, setup]);
    const check = checks.get(key) ?? { command, cwd, setup, timeoutMs, incidents: [] };
    checks.set(key, check);
    // A bug that showed only sometimes gets as many tries as its proof took.
    if (before.failures < before.runs) check.runs = Math.max(check.runs ?? 1, after.runs);
    check.incidents.push(incident);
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
  const snapshot = await takeSnapshot(repository);
  const run = async (check: Check): Promise<FirstRun> => {
    const { setup } = check;
    const { runs = check.runs, timeoutMs = check.timeoutMs, signal } = options;
    const cwd = path.resolve(repository.root, check.cwd);
    const error = (reason: string): FirstRun => ({ status: 'error', ...explain(reason), output: '', exitCode: null });
    if (!isInside(repository.top, cwd) || !statIfPresent(cwd)) return error('Its folder is not in this checkout.');
    if (`${check.command} ${setup}`.includes(REDACTED))
      return error('A credential was removed from the command when it was stored.');
    // A browser proof is stored under the short name, which a user of the plugin does not have on PATH.
    const command = check.command.replace(/^dejabug(?= )/, () => memory.context.cli);
    return showFailure(repository, snapshot, { command, cwd, setup, runs, timeoutMs, signal }).catch((thrown) => {
      if (signal?.aborted) return error('The recheck was cancelled.');
      const expected = expectedOrThrow(thrown);
      return error(`${expected.message} ${expected.remedy}`);
    });
  };

  const results: Rechecked[] = [];
  for (const check of checks) {
    const outcome = await run(check);
    for (const incident of check.incidents) {
      const title = oneLine(titleOf(incident.symptom), 100);
      results.push({ id: incident.incident_id, title, command: check.command, ...judge(incident, outcome) });
    }
  }
  const latest = new Map(loadOutcomes(memory).map(({ incident_id, notes }) => [incident_id, notes]));
  for (const { id, status } of results) {
    if (status === 'back' && latest.get(id) !== NOTE)
      await recordOutcome(memory, { incident_id: id, outcome: 'recurred', notes: NOTE });
  }
  return results;
}

function judge({ failure: then }: Incident, run: FirstRun): Pick<Rechecked, 'status' | 'reason'> {
  if (run.status !== 'reproduced')
    return run.status === 'error'
      ? { status: 'error', reason: run.reason }
      : { status: 'holds', reason: 'The command passes.' };
  // Only the first failure of a run is read in full. This bug may be a later one, which is known by its test alone.
  const grade = compareFailures(then, { ...run.failure, tests: run.failed_tests });
  const isSame = !then || grade === 'same' || grade === 'same_test';
  const reason = oneLine(testAndError(run.failure), 200);
  return { status: isSame ? 'back' : 'other_failure', reason };
}
