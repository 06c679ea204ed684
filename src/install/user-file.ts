import fs from 'node:fs';
import path from 'node:path';
import { listFolder, statIfPresent } from '../system/files.js';
import { realPath } from '../system/paths.js';
import { moveFile, removeFile, removeFolder } from '../system/platform/retry.js';

/** A file of the user's, opened so that an edit changes no byte outside itself. */
export interface UserFile {
  /** Where its links lead. */
  target: string;
  exists: boolean;
  /** Without the BOM. Unless the file is UTF-16, each byte is one character, so even malformed text survives. */
  text: string;
  /** Turns ordinary text into the form that `text` has. */
  adapt(addition: string): string;
  save(text: string): void;
}

export function openUserFile(file: string): UserFile {
  const target = followLinks(file);
  const exists = statIfPresent(target) !== undefined;
  const bytes = exists ? fs.readFileSync(target) : Buffer.alloc(0);
  const mark = /^(?:efbbbf|fffe|feff)?/.exec(bytes.toString('hex', 0, 3))?.[0] ?? '';
  const isWide = mark.length === 4 && bytes.length % 2 === 0;
  const encoding = isWide ? 'utf16le' : 'latin1';
  const ordered = (units: Buffer) => (isWide && mark === 'feff' ? Buffer.from(units).swap16() : units);
  return {
    target,
    exists,
    text: ordered(bytes.subarray(mark.length / 2)).toString(encoding),
    adapt: (addition) => (isWide ? addition : Buffer.from(addition).toString('latin1')),
    save: (text) =>
      replaceFile(target, Buffer.concat([Buffer.from(mark, 'hex'), ordered(Buffer.from(text, encoding))])),
  };
}

/** Writes a whole file or none of it. Unlike `writeAtomic`, it keeps the old file's mode, owner and hard links. */
export function replaceFile(file: string, content: Buffer): void {
  const old = statIfPresent(file);
  if (old && old.nlink > 1) {
    fs.writeFileSync(file, content);
    return;
  }
  const temporary = temporaryIn(path.dirname(file));
  try {
    fs.writeFileSync(temporary, content, { mode: old ? 0o600 : 0o666 });
    if (old && process.getuid?.() === 0) fs.chownSync(temporary, old.uid, old.gid);
    if (old) fs.chmodSync(temporary, old.mode);
    moveFile(temporary, file);
  } finally {
    removeFile(temporary);
  }
}

export function temporaryIn(folder: string): string {
  return path.join(folder, `.dejabug-${process.pid}.tmp`);
}

/** Removes what a killed installer was in the middle of writing. */
export function sweepTemporaries(folder: string): void {
  for (const name of listFolder(folder)) if (/^\.dejabug-\d+\.tmp$/.test(name)) removeFolder(path.join(folder, name));
}

export function lineEndOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? '\n';
}

/** A link whose target does not exist yet must stay a link too, and `realpath` refuses to follow one. */
function followLinks(file: string): string {
  const real = realPath(file);
  const isDangling = !statIfPresent(real) && fs.lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink();
  return isDangling ? followLinks(path.resolve(path.dirname(real), fs.readlinkSync(real))) : real;
}
