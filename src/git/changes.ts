import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { writeAtomic } from '../system/files.js';
import { scratchFolder } from '../system/scratch.js';
import { MAGIC_PATHS } from './command.js';
import { changedLines, parsePatch } from './patch.js';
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

export interface Line {
  /** Counted in the version that has the line. */
  line: number;
  text: string;
}

/** Lines that were replaced in one place. */
export interface Hunk {
  file: string;
  removed: Line[];
  added: Line[];
}

/** The memory changes as it is used, and is never part of a fix. */
const PATHS = ['--', '.', ':(exclude,glob)**/.claude/memory/**'];
const OPTIONS = { env: MAGIC_PATHS };

export async function diffSnapshots(repository: Repository, from: Snapshot, to: Snapshot): Promise<Diff> {
  const args = ['diff-tree', '-r', '--patch', '--binary', '--full-index', '--no-renames', from, to, ...PATHS];
  const files = (await listChanges(repository, from, to)).map(({ file }) => fromRoot(repository, file));
  const patch = await repository.bytes(args, OPTIONS);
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
  const fields = await repository.fields(['diff-tree', '-r', '-z', '--no-renames', from, to, ...PATHS], OPTIONS);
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
  return parsePatch(await repository.git(args, OPTIONS)).flatMap(({ file, hunks }) => {
    let growth = 0;
    return hunks.map((hunk) => {
      const side = (sign: '+' | '-', first: number) =>
        changedLines([hunk], sign).map((text, offset) => ({ line: first + offset, text: text.trimEnd() }));
      const { start = 1 } = hunk;
      const [removed, added] = [side('-', start - growth), side('+', start)];
      growth += added.length - removed.length;
      return { file, removed, added };
    });
  });
}

/** The bytes of a regular file as a string of one character each, which any encoding survives. */
export async function readVersion(repository: Repository, version: FileVersion | undefined): Promise<string> {
  if (!version?.mode.startsWith('100')) return '';
  return (await repository.bytes(['cat-file', 'blob', version.id])).toString('latin1');
}

/** The edit that gives a file new content, as `readVersion` spells it. */
export function withContent(version: FileVersion, text: string) {
  return { mode: version.mode, content: Buffer.from(text, 'latin1') };
}

function splitByFile(patch: Buffer): Buffer[] {
  const parts = patch.toString('latin1').split(/(?<=\n)(?=diff --git )/);
  return parts.map((part) => Buffer.from(part, 'latin1'));
}
