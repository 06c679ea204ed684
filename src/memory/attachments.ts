import path from 'node:path';
import { listFolder, randomSuffix, statIfPresent, writeAtomic } from '../system/files.js';
import { toSlashes } from '../system/paths.js';
import { removeFile } from '../system/platform/retry.js';
import { redact } from '../system/redact.js';
import { DAY_MS } from '../system/units.js';
import { localFolder, type Memory } from './location.js';

/** A run copies an attachment into its log as it starts, so a day is ample. */
const KEPT_MS = DAY_MS;

/** Saves text that no shell should have to quote, redacted and out of git. Returns the path to give to a command. */
export function saveAttachment(memory: Memory, text: string): string {
  const folder = path.join(localFolder(memory, '.cache'), 'attachments');
  for (const old of listFolder(folder).map((name) => path.join(folder, name)))
    if (Date.now() - (statIfPresent(old)?.mtimeMs ?? 0) > KEPT_MS) removeFile(old);
  const file = path.join(folder, `${randomSuffix(6)}.txt`);
  writeAtomic(file, redact(text));
  return toSlashes(file);
}
