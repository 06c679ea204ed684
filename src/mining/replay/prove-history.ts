import { openRepository, type Repository } from '../../git/repository.js';
import { findCommit, type Snapshot } from '../../git/snapshot.js';
import type { Incident } from '../../memory/incident.js';
import { loadAllIncidents, loadIncident } from '../../memory/load.js';
import type { Memory } from '../../memory/location.js';
import { titleOf } from '../../memory/standing.js';
import { storeIncidents } from '../../memory/store.js';
import { isTestFile } from '../../system/file-roles.js';
import { redact } from '../../system/redact.js';
import { isInShard, type Shard } from '../../system/shard.js';
import { oneLine } from '../../system/text.js';
import { isFixedCommand, type Replay, type ReplayOptions, replayFix } from './replay.js';

export interface ProveHistoryOptions extends ReplayOptions {
  /** No replay starts after this long. */
  budgetMs: number;
  /** Leaves out fixes that were committed before this time. */
  since?: number;
  shard?: Shard;
  /** Also replays the fixes that this same command has failed to prove. */
  retry?: boolean;
}

export interface ProvenHistory {
  /** The records that were replayed, as they are stored now. */
  incidents: Incident[];
  replays: { id: string; status: Replay['status']; code?: 'commit' | 'today'; reason?: string }[];
  /** How many fixes were not reached, and why. The same call goes on with them. */
  remaining: number;
  stopped?: 'budget' | 'interrupted' | 'cannot_run';
}

/** If this many of the newest fixes cannot be run and none can, the command or the setup is at fault. */
const MOST_FAILED_STARTS = 5;
const NO_SUITE = 'No wider suite ran, since this fix was replayed from history.';

/** Replays the stored fixes from git that have no proof, newest first. Each result is stored as soon as it is known. */
export async function proveHistory(memory: Memory, options: ProveHistoryOptions): Promise<ProvenHistory> {
  const { context } = memory;
  const deadline = Date.now() + options.budgetMs;
  // The prover's own progress would bury the line for each fix.
  const repository = await openRepository({ ...context, progress: () => {} });
  const head = await findCommit(repository, 'HEAD');
  const command = redact([options.setup, options.command ?? 'auto'].filter(Boolean).join(' && '));
  const queue = head ? await findWaiting(memory, repository, head, { ...options, attempt: command }) : [];
  const done: ProvenHistory = { incidents: [], replays: [], remaining: queue.length };
  for (const [at, incident] of queue.entries()) {
    const ran = done.replays.filter(({ status }) => status !== 'no_test');
    if (ran.length === MOST_FAILED_STARTS && ran.every(({ status }) => status === 'cannot_run'))
      return { ...done, stopped: 'cannot_run' };
    if (ran.length > 0 && Date.now() > deadline) return { ...done, stopped: 'budget' };
    context.progress(`[${at + 1}/${queue.length}] ${oneLine(titleOf(incident.symptom), 90)}`);
    const replay = await replayFix(memory, repository, { incident, head: head ?? '' }, options);
    if (options.signal?.aborted && replay.status !== 'proven') return { ...done, stopped: 'interrupted' };
    const outcome = replay.status === 'proven' ? { code: replay.code } : { reason: replay.reason };
    context.progress(`  ${outcome.reason ?? (outcome.code === 'today' ? "Proven, in today's code." : 'Proven.')}`);
    done.incidents.push(...(await storeReplay(memory, incident.incident_id, replay, command)));
    done.replays.push({ id: incident.incident_id, status: replay.status, ...outcome });
    done.remaining--;
  }
  return done;
}

async function findWaiting(
  memory: Memory,
  repository: Repository,
  head: Snapshot,
  options: ProveHistoryOptions & { attempt: string },
): Promise<Incident[]> {
  const { since = 0, shard, retry, attempt } = options;
  // Anyone may write a record that names any commit. Only the code of this branch's own history is run.
  const commits = (await repository.git(['rev-list', '--timestamp', head])).split('\n').map((line) => line.split(' '));
  const places = new Map(commits.flatMap(([time, commit], at) => (Number(time) * 1000 >= since ? [[commit, at]] : [])));
  const placeOf = ({ source }: Incident) => (source?.kind === 'git' ? places.get(source.ref ?? '') : undefined);
  // A command without `{tests}` is also tried on fixes that brought no test. Few of them will show, so they wait.
  const waits = (it: Incident) => Number(isFixedCommand(options) && !it.files_changed.some(isTestFile));
  return loadAllIncidents(memory)
    .filter((it) => !it.proof && placeOf(it) !== undefined && isInShard(it.incident_id, shard))
    .filter((it) => retry || it.not_proven?.command !== attempt)
    .sort((a, b) => waits(a) - waits(b) || (placeOf(a) ?? 0) - (placeOf(b) ?? 0));
}

/** Reads the record again, since it may have been explained or forgotten while its tests ran. */
async function storeReplay(memory: Memory, id: string, replay: Replay, command: string): Promise<Incident[]> {
  const stored = loadIncident(memory, id);
  if (!stored || stored.proof) return [];
  if (replay.status !== 'proven')
    return storeIncidents(memory, [{ ...stored, not_proven: { reason: replay.reason, command } }]);
  const { failure, output = '', proof, files } = replay.result;
  const { completeness: _completeness, quality_score: _score, ...kept } = stored;
  const [title, ...prose] = stored.symptom.split('\n');
  const proven = {
    ...kept,
    symptom: [title, output, ...prose].join('\n'),
    failure,
    files_changed: [...new Set([...stored.files_changed, ...files])],
    patch: undefined,
    left_out: undefined,
    patch_redacted: undefined,
    not_proven: undefined,
  };
  // The prover's advice names a flag of `verify`.
  const warnings = proof.warnings?.map((it) => (it.rule === 'no_suite' ? { ...it, message: NO_SUITE } : it));
  return storeIncidents(memory, [proven], { proof: { ...proof, warnings } });
}
