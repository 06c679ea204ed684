import fs from 'node:fs';
import path from 'node:path';
import type { FileChange } from '../git/changes.js';
import { LINK_MODE, readVersion } from '../git/files.js';
import type { Repository } from '../git/repository.js';
import { writeAtomic } from '../system/files.js';
import { removeFile } from '../system/platform/retry.js';

interface Content {
  bytes: Buffer;
  mode: number;
  isLink: boolean;
}

/** Changes the user's files. It prepares every file before it writes one, and undoes what it wrote if a write fails. */
export async function writeChanges(repository: Repository, changes: FileChange[]): Promise<void> {
  const steps = [];
  for (const change of changes.toSorted((a, b) => Number(Boolean(a.after)) - Number(Boolean(b.after)))) {
    const file = path.join(repository.top, change.file);
    const old = change.before && readContent(file);
    steps.push({ file, old, next: await makeContent(repository, change, old) });
  }
  const done: typeof steps = [];
  try {
    for (const step of steps) {
      writeContent(repository, step.file, step.next);
      done.unshift(step);
    }
  } catch (error) {
    for (const { file, old } of done) writeContent(repository, file, old);
    throw error;
  }
}

function readContent(file: string): Content | undefined {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const isLink = stats.isSymbolicLink();
  return { bytes: isLink ? fs.readlinkSync(file, 'buffer') : fs.readFileSync(file), mode: stats.mode & 0o777, isLink };
}

async function makeContent(repository: Repository, { file, before, after }: FileChange, old: Content | undefined) {
  if (!after) return undefined;
  const isLink = after.mode === LINK_MODE;
  const form = isLink ? ['blob'] : ['--filters', `--path=${file}`];
  let text = (await repository.bytes(['cat-file', ...form, after.id])).toString('latin1');
  // Where git converts line ends, the file keeps those that it has, whichever git would check out.
  const [was, stored] = [old?.bytes.toString('latin1'), await readVersion(repository, before)];
  if (stored.includes('\n') && !stored.includes('\r') && !text.includes('\0')) {
    if (was === stored.replaceAll('\n', '\r\n')) text = text.replace(/\r?\n/g, '\r\n');
    else if (was === stored) text = await readVersion(repository, after).then((exact) => exact || text);
  }
  const mode = old && before?.mode === after.mode ? old.mode : Number.parseInt(after.mode, 8) & 0o777;
  return { bytes: Buffer.from(text, 'latin1'), mode, isLink };
}

function writeContent({ top, context }: Repository, file: string, content: Content | undefined): void {
  if (content && !content.isLink) {
    writeAtomic(file, content.bytes, { mode: content.mode });
    fs.chmodSync(file, content.mode);
    return;
  }
  removeFile(file);
  if (content) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.symlinkSync(content.bytes, file);
    return;
  }
  for (let folder = path.dirname(file); ![top, context.cwd].includes(folder); folder = path.dirname(folder)) {
    if (!fs.existsSync(folder) || fs.readdirSync(folder).length > 0) break;
    fs.rmdirSync(folder);
  }
}
