import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { writeAtomic } from '../system/files.js';
import { scratchFolder } from '../system/scratch.js';
import { MAGIC_PATHS } from './command.js';
import { type Hunk, parsePatch, toHunks } from './patch.js';
import { fromRoot, type Repository } from './repository.js';
import type { FileVersion, Snapshot } from './snapshot.js';

export interface Diff {
  /** For `git apply` at the top of the repository. It is exact for binary files and for any encoding. */
  patch: string;
  /** Relative to the project's root. */
  files: string[];
}

export interface FileChange {
  /** From the top of the repository. */
  file: string;
  before?: FileVersion;
  after?: FileVersion;
}

/** The memory changes as it is used, and is never part of a fix. */
const PATHS = ['--', '.', ':(exclude,glob)**/.claude/memory/**'];
const CACHED = { env: MAGIC_PATHS, isCached: true };

export async function diffSnapshots(repository: Repository, from: Snapshot, to: Snapshot): Promise<Diff> {
  const args = ['diff-tree', '-r', '--patch', '--binary', '--full-index', '--no-renames', from, to, ...PATHS];
  const files = (await listChanges(repository, from, to)).map(({ file }) => fromRoot(repository, file));
  const patch = await repository.bytes(args, CACHED);
  if (isUtf8(patch)) return { patch: patch.toString(), files };
  // A file in another encoding would not survive as a string, so it takes git's binary form.
  const attributes = path.join(scratchFolder(repository.context), 'binary.attributes');
  writeAtomic(attributes, '* -diff\n');
  const env = {
    ...MAGIC_PATHS,
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'core.attributesFile',
    GIT_CONFIG_VALUE_0: attributes,
  };
  const binary = splitByFile(await repository.bytes(args, { env }));
  const parts = splitByFile(patch).map((part, position) => (isUtf8(part) ? part : (binary[position] ?? part)));
  return { patch: Buffer.concat(parts).toString(), files };
}

export async function listChanges(repository: Repository, from: Snapshot, to: Snapshot): Promise<FileChange[]> {
  // Both directions share one cached call.
  if (from > to)
    return (await listChanges(repository, to, from)).map(({ file, before, after }) => ({
      file,
      before: after,
      after: before,
    }));
  const fields = await repository.fields(['diff-tree', '-r', '-z', '--no-renames', from, to, ...PATHS], CACHED);
  const version = (mode = '', id = '') => (Number(mode) === 0 ? undefined : { mode, id });
  return fields.flatMap((field, position) => {
    if (position % 2 === 1) return [];
    const [oldMode, newMode, oldId, newId] = field.slice(1).split(' ');
    return { file: fields[position + 1] ?? '', before: version(oldMode, oldId), after: version(newMode, newId) };
  });
}

/** The changed lines of text files, without context. */
export async function listHunks(repository: Repository, from: Snapshot, to: Snapshot): Promise<Hunk[]> {
  const args = ['diff-tree', '-r', '--unified=0', '--no-renames', '--ignore-space-at-eol', from, to, ...PATHS];
  return toHunks(parsePatch(await repository.git(args, CACHED)));
}

function splitByFile(patch: Buffer): Buffer[] {
  const parts = patch.toString('latin1').split(/(?<=\n)(?=diff --git )/);
  return parts.map((part) => Buffer.from(part, 'latin1'));
}
