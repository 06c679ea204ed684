import fs from 'node:fs';
import path from 'node:path';
import type { Context } from './context.js';
import { DejabugError } from './errors.js';

/** This user's private folder inside the system's temporary folder. It is created if it is missing. */
export function scratchFolder({ env }: Pick<Context, 'env'>): string {
  const user = process.getuid?.();
  const folder = path.join(env.TMPDIR || env.TEMP || env.TMP || '/tmp', `dejabug-state-${user ?? 'user'}`);
  if (!fs.existsSync(folder)) fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (user !== undefined && fs.lstatSync(folder).uid !== user)
    throw new DejabugError(`${folder} belongs to another user.`, 'Remove it, or set TMPDIR to a folder of your own.');
  return folder;
}
