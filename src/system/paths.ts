import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { asGitNames, IGNORES_CASE } from './platform/names.js';
import { IS_WINDOWS } from './platform/system.js';

/** A path that any system may have written, with `/` as its separator. */
export function toSlashes(file: string): string {
  return file.replaceAll('\\', '/');
}

/** The way from one path of this machine to another, as git spells it. Outside Windows a backslash is part of a name. */
export function relativePath(from: string, to: string): string {
  return path.relative(from, to).replaceAll(path.sep, '/');
}

/** A path as records hold it: with `/`, and relative to the root where it lies inside it. */
export function projectPath(root: string, file: string): string {
  const slashed = toSlashes(file);
  if (!path.isAbsolute(file)) return path.posix.normalize(slashed);
  const asGiven = (given: string) => given;
  // Where letter case does not count, only the real path has the case that git knows.
  for (const resolve of IGNORES_CASE ? [realPath, asGiven] : [asGiven, realPath]) {
    const relative = path.relative(root, resolve(file));
    if (relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)) return asGitNames(toSlashes(relative));
  }
  return slashed;
}

/** Replaces a folder's path where it is a whole path: `/app` is not replaced in `src/app` or in `/apple`. */
export function replaceFolder(text: string, folder: string, replacement: string): string {
  return text.replaceAll(folder, (found, at: number) => {
    const isInName = !folder.endsWith('/') && /[\w.@+-]/.test(text.charAt(at + found.length));
    return isInName || /[\w.)\]-]/.test(text.charAt(at - 1)) ? found : replacement;
  });
}

export function isInside(folder: string, file: string): boolean {
  // Programs spell a drive's letter in either case, and a path with either slash.
  const [outer = '', inner = ''] = [folder, file].map((name) =>
    IS_WINDOWS ? name.replaceAll('/', '\\').toLowerCase() : name,
  );
  return inner === outer || inner.startsWith(outer + path.sep);
}

/** Resolves links in as much of the path as exists. */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    const parent = path.dirname(file);
    return parent === file ? file : path.join(realPath(parent), path.basename(file));
  }
}

/** A path that a host or a stack trace may have written as a `file:` URL. */
export function fromFileUrl(name: string): string {
  try {
    return name.startsWith('file:') ? fileURLToPath(name) : name;
  } catch {
    return name;
  }
}
