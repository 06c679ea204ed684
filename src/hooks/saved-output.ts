import fs from 'node:fs';
import { MEGABYTE } from '../system/units.js';

/** A hook reads this much from each end of a file, so that a huge one cannot make it time out. */
const END_BYTES = 8 * MEGABYTE;

/**
 * Claude Code gives a hook only the first 30,000 characters of a command's output, and names the file that has all of
 * it. Nothing is returned if that file cannot be read.
 */
export function readSavedOutput(file: string): string | undefined {
  try {
    const stats = fs.statSync(file);
    // Opening a pipe would wait for ever.
    if (!stats.isFile()) return undefined;
    if (stats.size <= 2 * END_BYTES) return fs.readFileSync(file, 'utf8');
    const descriptor = fs.openSync(file, 'r');
    const buffer = Buffer.allocUnsafe(END_BYTES);
    const readAt = (position: number) => buffer.toString('utf8', 0, fs.readSync(descriptor, buffer, { position }));
    const text = `${readAt(0)}\n${readAt(stats.size - END_BYTES)}`;
    fs.closeSync(descriptor);
    return text;
  } catch {
    return undefined;
  }
}
