import path from 'node:path';
import { listHunks } from '../git/changes.js';
import { fromRoot, type Repository } from '../git/repository.js';
import { commitUnder, type Snapshot } from '../git/snapshot.js';
import { openMemory } from '../memory/location.js';
import { fileHistory } from '../recall/views/file-history.js';

export interface History {
  /** Newest first. Each holds the lines of the snapshot that differ from an earlier commit, by file. */
  changes: { age: Age; lines: Map<string, number[]> }[];
  /** How many past incidents name each file. */
  incidents: Map<string, number>;
}

/** How many commits back a change lies. 0 is an uncommitted one. */
export type Age = (typeof AGES)[number];
const AGES = [0, 1, 10] as const;
/** How many files are looked up for past incidents. Each costs a query of the index. */
const MOST_FILES = 30;

export async function readHistory(repository: Repository, snapshot: Snapshot, files: string[]): Promise<History> {
  const head = await commitUnder(repository, snapshot);
  const commits = head
    ? (await repository.git(['rev-list', '--first-parent', `-${AGES[2] + 1}`, head])).split('\n')
    : [];
  const changes: History['changes'] = [];
  for (const age of AGES) {
    // In a repository with fewer commits than this age, all code is recent, so no line is marked.
    const from = commits[age];
    const lines = new Map<string, number[]>();
    for (const { file, added, removed } of from ? await listHunks(repository, from, snapshot) : []) {
      const name = fromRoot(repository, file);
      const changed = added.length > 0 ? added : removed.slice(0, 1);
      lines.set(name, (lines.get(name) ?? []).concat(changed.map(({ line }) => line)));
    }
    changes.push({ age, lines });
  }

  const memory = openMemory(repository.context);
  const incidents = new Map<string, number>();
  for (const file of files.slice(0, MOST_FILES))
    incidents.set(file, (await fileHistory(memory, path.resolve(repository.root, file))).incidents.length);
  return { changes, incidents };
}
