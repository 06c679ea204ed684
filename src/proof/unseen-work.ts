import fs from 'node:fs';
import path from 'node:path';
import type { FileChange } from '../git/changes.js';
import { SUBMODULE_MODE } from '../git/files.js';
import { readObject } from '../git/objects.js';
import type { Repository } from '../git/repository.js';
import type { FileVersion } from '../git/snapshot.js';
import { relativePath } from '../system/paths.js';
import { foldName } from '../system/platform/names.js';

/** Why writing one of `all` changes would destroy something that is on disk and in no snapshot, if it would. */
export async function findUnseenWork(
  repository: Repository,
  { file, before, after }: FileChange,
  all: FileChange[],
): Promise<string | undefined> {
  if ([before, after].some((version) => version?.mode === SUBMODULE_MODE))
    return 'it is a submodule; check out its new commit yourself';
  const removed = new Set(all.flatMap((change) => (change.after ? [] : change.file)));
  const parts = file.split('/');
  for (let depth = 1; depth <= parts.length; depth++) {
    const name = parts.slice(0, depth).join('/');
    const stats = fs.lstatSync(path.join(repository.top, name), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (name !== file && stats.isDirectory()) continue;
    if (name === file && before && !stats.isDirectory())
      return (await holdsOnly(repository, file, before))
        ? undefined
        : 'it holds content that git does not see, such as what a clean filter removes';
    const obstacle = filesAt(repository.top, name).find(
      (found) => !removed.has(found) && !isRespelt(repository.top, found, removed),
    );
    return obstacle && `${obstacle} is in the way, and git does not track it`;
  }
  return undefined;
}

/** Where letter case does not count, a file that is only renamed from `a.js` to `A.js` seems to be in its own way. */
function isRespelt(top: string, file: string, removed: Set<string>): boolean {
  const idOf = (name: string) => fs.lstatSync(path.join(top, name), { bigint: true, throwIfNoEntry: false })?.ino;
  return [...removed].some((old) => foldName(old) === foldName(file) && idOf(old) === idOf(file));
}

/** Whether the file could be made again from that version, line ends aside. */
async function holdsOnly(repository: Repository, file: string, version: FileVersion): Promise<boolean> {
  const full = path.join(repository.top, file);
  const plain = (bytes: Buffer) => bytes.toString('latin1').replaceAll('\r\n', '\n');
  const isLink = fs.lstatSync(full).isSymbolicLink();
  const onDisk = plain(isLink ? fs.readlinkSync(full, 'buffer') : fs.readFileSync(full));
  return (
    onDisk === plain(await readObject(repository, version.id)) ||
    onDisk === plain(await repository.bytes(['cat-file', '--filters', `--path=${file}`, version.id]))
  );
}

/** The file itself, or the files and empty folders in a folder. */
function filesAt(top: string, name: string): string[] {
  const full = path.join(top, name);
  const entries = fs.lstatSync(full).isDirectory() ? fs.readdirSync(full) : [];
  if (entries.length === 0) return [name];
  return entries.flatMap((entry) => filesAt(top, relativePath(top, path.join(full, entry))));
}
