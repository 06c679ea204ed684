import { listChanges } from '../git/changes.js';
import { isPartialClone } from '../git/command.js';
import { SUBMODULE_MODE } from '../git/files.js';
import type { Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { Project } from '../system/project.js';
import type { Finding } from './finding.js';

export const REFETCH = 'Clone the repository again, or run: git fetch --refetch';

/** The changed files of which this clone lacks a version. Git cannot compare two snapshots that differ in such a file. */
export async function findMissingFiles(
  project: Project,
  repository: Repository,
  base: Snapshot,
  change: Snapshot,
): Promise<string[]> {
  // A partial clone downloads what a command needs.
  if (isPartialClone(project)) return [];
  const versions = (await listChanges(repository, base, change)).flatMap(({ file, before, after }) =>
    [before, after].flatMap((version) => (version && version.mode !== SUBMODULE_MODE ? { file, id: version.id } : [])),
  );
  const input = versions.map(({ id }) => `${id}\n`).join('');
  const answers = (await repository.git(['cat-file', '--batch-check'], { input })).split('\n');
  return [...new Set(versions.flatMap(({ file }, at) => (answers[at]?.endsWith(' missing') ? file : [])))];
}

export function describeMissing(file: string): Finding {
  const message = `This file was not reviewed, because the clone lacks its content. ${REFETCH}`;
  return { rule: 'not_reviewed', level: 'warning', message, file, line: null };
}
