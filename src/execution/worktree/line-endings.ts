import fs from 'node:fs';
import path from 'node:path';
import { hashFiles, listFiles, readInSnapshot } from '../../git/files.js';
import type { Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { readText } from '../../system/files.js';
import type { Place } from './hidden-edits.js';

/**
 * Calls `write`, which has git put a snapshot in a worktree, and then gives the written files the line endings that they
 * have in the checkout. Under `core.autocrlf` git writes CRLF, while a file that an editor made may well have LF.
 */
export async function withCheckoutLineEndings(
  repository: Repository,
  { isNew, ...place }: Place & { isNew?: boolean },
  snapshot: Snapshot,
  write: () => Promise<void>,
): Promise<void> {
  if (!(await convertsLineEndings(repository, snapshot))) return write();
  const files = await listFiles(repository, snapshot);
  const written = isNew
    ? [...files.keys()]
    : await repository.fields(['diff-index', '--name-only', '-z', snapshot], place);
  await write();

  const originals = new Map<string, string>();
  for (const file of written) {
    const [own, users] = [path.join(place.workTree, file), path.join(repository.top, file)];
    const [ownStats, usersStats] = [own, users].map((it) => fs.lstatSync(it, { throwIfNoEntry: false }));
    if (!ownStats?.isFile() || !usersStats?.isFile() || ownStats.size === usersStats.size) continue;
    const text = fs.readFileSync(own, 'latin1');
    const converted = text.replace(/\r?\n/g, fs.readFileSync(users).includes('\r\n') ? '\r\n' : '\n');
    if (converted === text || text.includes('\0')) continue;
    originals.set(file, text);
    fs.writeFileSync(own, converted, 'latin1');
  }
  if (originals.size === 0) return;

  // Where git sees a difference, the line endings are content, and may be the very thing that a fix changes.
  const ids = await hashFiles(repository, [...originals.keys()], place);
  for (const [position, [file, text]] of [...originals].entries())
    if (ids[position] !== files.get(file)?.id) fs.writeFileSync(path.join(place.workTree, file), text, 'latin1');
  const input = [...originals.keys()].map((file) => `${file}\0`).join('');
  await repository.git(['update-index', '-z', '--stdin'], { ...place, input });
}

async function convertsLineEndings(repository: Repository, snapshot: Snapshot): Promise<boolean> {
  const { stdout } = await repository.attempt(['config', '--get', 'core.autocrlf'], { isCached: true });
  if (/true|input|yes|on|1/i.test(stdout.toString())) return true;
  const attributes = [
    await readInSnapshot(repository, snapshot, '.gitattributes'),
    readText(path.join(repository.gitDir, 'info', 'attributes')),
  ];
  return /\s(?:text|eol|crlf)\b/.test(attributes.join('\n'));
}
