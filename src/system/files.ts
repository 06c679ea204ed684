import fs from 'node:fs';
import path from 'node:path';
import { errorCode } from './errors.js';
import { discard, moveFile } from './platform/retry.js';
import { decodeText } from './text.js';

/** Readers see the old content or the new, never a part. `durable` also waits for the disk. */
export function writeAtomic(
  file: string,
  content: string | Uint8Array,
  options: { durable?: boolean; mode?: number } = {},
): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const temporary = path.join(path.dirname(file), `.${randomSuffix(10)}.tmp`);
  try {
    const descriptor = fs.openSync(temporary, 'wx', options.mode);
    try {
      fs.writeFileSync(descriptor, content);
      if (options.durable) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    moveFile(temporary, file);
  } catch (error) {
    discard(temporary);
    throw error;
  }
}

/** Appends one JSON line. If a killed writer left the last line unfinished, only that line is lost. */
export function appendJsonLine(file: string, value: unknown): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const descriptor = fs.openSync(file, 'a+');
  try {
    const { size } = fs.fstatSync(descriptor);
    const last = Buffer.from('\n');
    if (size > 0) fs.readSync(descriptor, last, 0, 1, size - 1);
    fs.writeFileSync(descriptor, `${last.toString() === '\n' ? '' : '\n'}${JSON.stringify(value)}\n`);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The lines of a JSON Lines file that parse. A missing file has none. */
export function readJsonLines(file: string): unknown[] {
  return (readText(file) ?? '').split('\n').flatMap((line) => {
    const value = parseJson(line);
    return value === undefined ? [] : [value];
  });
}

/** The value, or nothing when the text is not JSON. */
export function parseJson(text: string | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** A text file in any usual encoding, or nothing when it does not exist. */
export function readText(file: string): string | undefined {
  return statIfPresent(file) && unlessMissing(() => decodeText(fs.readFileSync(file)));
}

/** The names in a folder. A missing folder has none. */
export function listFolder(folder: string): string[] {
  return (statIfPresent(folder) && unlessMissing(() => fs.readdirSync(folder))) ?? [];
}

/** Called before reads too, because creating the error for a missing file takes a hook longer than a stat. */
export function statIfPresent(file: string): fs.Stats | undefined {
  return unlessMissing(() => fs.statSync(file, { throwIfNoEntry: false }));
}

/** Whether this is a pipe or a device, which has no size and may never end. */
export function isStream(file: string): boolean {
  const stats = statIfPresent(file);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Random base-36 characters for unique names. Not for secrets: `node:crypto` is too slow to load in a hook. */
export function randomSuffix(length: number): string {
  return Array.from({ length }, () => Math.floor(Math.random() * 36).toString(36)).join('');
}
