import { isCauseWanted } from '../memory/explain.js';
import { type Incident, patchOf } from '../memory/incident.js';
import { loadAllIncidents } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { makeOwnershipTest } from '../memory/owner.js';
import { isPresent } from '../recall/code/renames.js';
import { tally } from '../system/collections.js';
import { sourceFiles } from '../system/file-roles.js';

/**
 * The stored fixes from git that have a diff and no stated cause. Those that are likeliest to be recalled come first:
 * proven ones, then those that added a test or changed one, then those in the files with the most bugs, then the newest.
 */
export function findUnexplained(memory: Memory): Incident[] {
  const isMine = makeOwnershipTest(memory);
  const incidents = loadAllIncidents(memory).filter(({ project_ids }) => isMine(project_ids));
  const bugs = new Map(tally(incidents.flatMap(({ files_changed }) => sourceFiles(files_changed))));
  const ranksOf = ({ proof, tests_added, tests_changed, files_changed, timestamp }: Incident) => [
    Number(proof !== undefined),
    tests_added ? 2 : tests_changed ? 1 : 0,
    Math.max(0, ...files_changed.map((file) => (isPresent(memory, file) ? (bugs.get(file) ?? 0) : 0))),
    timestamp,
  ];
  return incidents
    .filter((it) => it.source?.kind === 'git' && patchOf(it) && isCauseWanted(it))
    .map((incident) => ({ incident, ranks: ranksOf(incident) }))
    .sort((a, b) => b.ranks.map((rank, at) => rank - (a.ranks[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ incident }) => incident);
}
