import fs from 'node:fs';
import path from 'node:path';
import { readObject } from './objects.js';
import type { Repository, RepositoryOptions } from './repository.js';
import type { FileVersion, Snapshot } from './snapshot.js';

export const SUBMODULE_MODE = '160000';
export const LINK_MODE = '120000';

/** A snapshot never changes, so it is listed once. */
const listings = new WeakMap<Repository, Map<Snapshot, Promise<Listing>>>();

export type Listing = ReadonlyMap<string, FileVersion>;

/** Every file, link and submodule of a snapshot, by its path from the top. */
export function listFiles(repository: Repository, snapshot: Snapshot): Promise<Listing> {
  const known = listings.get(repository) ?? new Map<Snapshot, Promise<Listing>>();
  listings.set(repository, known);
  const listing = known.get(snapshot) ?? readListing(repository, snapshot);
  known.set(snapshot, listing);
  return listing;
}

async function readListing(repository: Repository, snapshot: Snapshot): Promise<Listing> {
  const files = new Map<string, FileVersion>();
  for (const entry of await repository.fields(['ls-tree', '-r', '-z', snapshot])) {
    const tab = entry.indexOf('\t');
    files.set(entry.slice(tab + 1), { mode: entry.slice(0, 6), id: entry.slice(tab - snapshot.length, tab) });
  }
  return files;
}

/**
 * The user's index, as it was when first asked for. Each entry is "TAG MODE ID STAGE", a tab, a path and a NUL. The tag
 * is `H` for a plain file, `S` under `--skip-worktree`, and in lower case under `--assume-unchanged`.
 */
export function readIndex(repository: Repository): Promise<string> {
  return repository.git(['ls-files', '-z', '-v', '--stage'], { isCached: true });
}

/** The submodules of a snapshot that the user has checked out. */
export async function listSubmodules(repository: Repository, snapshot: Snapshot) {
  return [...(await listFiles(repository, snapshot))]
    .filter(([folder, { mode }]) => mode === SUBMODULE_MODE && fs.existsSync(path.join(repository.top, folder, '.git')))
    .map(([folder, { id }]) => ({ folder, commit: id }));
}

/** A file's text in a snapshot, or nothing when it has no such file. */
export async function readInSnapshot(repository: Repository, snapshot: Snapshot, file: string) {
  const version = (await listFiles(repository, snapshot)).get(file);
  return version && version.mode !== SUBMODULE_MODE
    ? (await readObject(repository, version.id, `the content of ${file}`)).toString()
    : undefined;
}

/** A regular file as a Latin-1 string, which keeps the bytes of any encoding. A link or a missing file is empty. */
export async function readVersion(repository: Repository, version: FileVersion | undefined): Promise<string> {
  return version?.mode.startsWith('100') ? (await readObject(repository, version.id)).toString('latin1') : '';
}

/** The edit that gives a file new content. `text` is Latin-1, like the result of `readVersion`. */
export function withContent(version: FileVersion, text: string) {
  return { mode: version.mode, content: Buffer.from(text, 'latin1') };
}

/** The ids that files of the checkout, or of the given worktree, would get if they were added. */
export async function hashFiles(repository: Repository, files: string[], place?: RepositoryOptions): Promise<string[]> {
  if (files.length === 0) return [];
  // Git unquotes a line that begins with a quote, in nearly the way that JSON does.
  const input = files.map((file) => `${/^"|[\r\n]/.test(file) ? JSON.stringify(file) : file}\n`).join('');
  return (await repository.git(['hash-object', '--stdin-paths'], { ...place, input })).split('\n');
}
