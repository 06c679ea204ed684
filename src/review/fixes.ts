import path from 'node:path';
import { listChanges } from '../git/changes.js';
import { MAGIC_PATHS } from '../git/command.js';
import { readInSnapshot } from '../git/files.js';
import { parsePatch } from '../git/patch.js';
import { fromRoot, type Repository } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { foldOutcomes } from '../memory/history.js';
import { filesOf, type Incident, patchOf } from '../memory/incident.js';
import { loadIncidentsWith } from '../memory/load.js';
import type { Memory } from '../memory/location.js';
import { loadOutcomes } from '../memory/outcomes.js';
import { makeOwnershipTest } from '../memory/owner.js';
import { recordKey } from '../memory/sources.js';
import { nameOf } from '../memory/standing.js';
import { formerNames, loadRenames } from '../recall/code/renames.js';
import { makeUndoneFinder } from '../recall/code/undone.js';
import { faultyFiles } from '../recall/views/file-history.js';
import { isPaperwork, isTestFile } from '../system/file-roles.js';
import { parseJson, statIfPresent } from '../system/files.js';
import { redact } from '../system/redact.js';
import { oneLine } from '../system/text.js';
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
  const files = (await listChanges(repository, base, change)).flatMap(({ file, after }) =>
    after && !isTestFile(file) && !isPaperwork(file) && !fromRoot(repository, file).startsWith('../') ? file : [],
  );
  const renames = files.length > 0 ? await loadRenames(memory) : '';
  const edits = await Promise.all(
    files.map(async (file) => {
      const [before = '', after = ''] = await Promise.all(
        [base, change].map((snapshot) => readInSnapshot(repository, snapshot, file)),
      );
      const name = fromRoot(repository, file);
      return { file, before, after, names: [name, ...formerNames(memory, renames, name)] };
    }),
  );
  const fixes = loadProvenFixes(
    memory,
    edits.flatMap(({ names }) => names),
  );
  const undone = edits.flatMap(({ file, before, after, names }) => {
    const findUndoneChange = makeUndoneFinder(before, after);
    return fixes.flatMap(({ incident, faulty, patches }) => {
      if (!after || !faulty.some((name) => names.includes(name))) return [];
      const hunks = patches.flatMap((patch) => (names.includes(fromRoot(repository, patch.file)) ? patch.hunks : []));
      const place = findUndoneChange(hunks);
      return place ? describeUndone(incident, { file, line: place.line, text: place.text }) : [];
    });
  });
  return [...undone, ...removed];
}

/** Reads the records themselves. A CI checkout has no index, and to build one takes longer than the whole review. */
function loadProvenFixes(memory: Memory, names: string[]) {
  if (names.length === 0) return [];
  const [isMine, histories] = [makeOwnershipTest(memory), foldOutcomes(loadOutcomes(memory))];
  return loadIncidentsWith(memory, names)
    .filter((it) => it.proof && isMine(it.project_ids) && histories.get(recordKey(it.incident_id))?.latest !== 'failed')
    .map((incident) => ({
      incident,
      faulty: faultyFiles({ files: filesOf(incident) }),
      patches: parsePatch(patchOf(incident) ?? ''),
    }));
}

function describeUndone(incident: Incident, place: Pick<Finding, 'file' | 'line' | 'text'>): Finding {
  const { incident_id: id, symptom, failure, root_cause, fix } = incident;
  const shown = (text: string, length: number) => oneLine(redact(text.slice(0, length * 4)), length);
  return {
    rule: 'undone_fix',
    level: 'error',
    message: `This undoes the proven fix of "${shown(nameOf(symptom, failure), 200)}".`,
    ...place,
    incident: { id, cause: shown(root_cause.description, 500), fix: shown(fix.approach, 500) },
  };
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
