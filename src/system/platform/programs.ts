import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../context.js';

/** The file that this name would start, if PATH has one. */
export function findOnPath({ env }: Context, name: string): string | undefined {
  const folders = (env.PATH ?? env.Path ?? '').split(path.delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return folders
    .flatMap((folder) => endings.map((ending) => path.join(folder, name + ending)))
    .find((file) => fs.existsSync(file));
}
