import path from 'node:path';
import { listChanges } from '../git/changes.js';
import { MAGIC_PATHS } from '../git/command.js';
import { readInSnapshot } from '../git/files.js';
import { fromRoot, type Repository, toTop } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { Memory } from '../memory/location.js';
import { findUndoneFixes } from '../recall/code/undone.js';
import { isPaperwork, isTestFile } from '../system/file-roles.js';
import { parseJson, statIfPresent } from '../system/files.js';
import { valueAt } from '../system/values.js';
import type { Finding } from './finding.js';

/** Finds the proven fixes that a branch undoes, and those whose records it deletes, which would hide the former. */
export async function reviewFixes(
  memory: Memory,
  repository: Repository,
  base: Snapshot,
  change: Snapshot,
): Promise<Finding[]> {
  const removed = await findRemovedProofs(repository, base, change);
  if (!memory.roots.some(statIfPresent)) return removed;
  const changes = (await listChanges(repository, base, change)).filter(
    ({ file, after }) =>
      after && !isTestFile(file) && !isPaperwork(file) && !fromRoot(repository, file).startsWith('../'),
  );
  const edits = await Promise.all(
    changes.map(async ({ file }) => {
      const [before = '', after = ''] = await Promise.all(
        [base, change].map((snapshot) => readInSnapshot(repository, snapshot, file)),
      );
      return { file: fromRoot(repository, file), before, after };
    }),
  );
  const undone = (await findUndoneFixes(memory, edits)).map(
    ({ incident: { id, title, cause, fix }, file, line, text }): Finding => ({
      rule: 'undone_fix',
      level: 'error',
      message: `This undoes the proven fix of "${title}".`,
      file: toTop(repository, file),
      line,
      text,
      incident: { id, cause, fix },
    }),
  );
  return [...undone, ...removed];
}

/** A record that only moves, as to the archive, keeps its name. */
async function findRemovedProofs(repository: Repository, base: Snapshot, change: Snapshot): Promise<Finding[]> {
  const args = [
    'diff-tree',
    '-r',
    '--name-status',
    '--no-renames',
    '--diff-filter=AD',
    base,
    change,
    '--',
    ':(glob)**/.claude/memory/**/*.json',
  ];
  const entries = (await repository.git(args, { env: MAGIC_PATHS })).split('\n').map((line) => line.split('\t'));
  const filesWith = (wanted: string) => entries.flatMap(([status, file = '']) => (status === wanted ? file : []));
  const added = new Set(filesWith('A').map((file) => path.posix.basename(file)));
  const findings: Finding[] = [];
  for (const file of filesWith('D').filter((file) => !added.has(path.posix.basename(file)))) {
    if (!valueAt(parseJson(await readInSnapshot(repository, base, file)), 'proof')) continue;
    const message = 'The record of a proven fix is deleted, so nothing guards that fix any more.';
    findings.push({ rule: 'proof_removed', level: 'warning', message, file, line: null });
  }
  return findings;
}
