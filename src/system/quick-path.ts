// The bundles of hooks and commands use this in place of `node:path`. Node tidies a path character by character, in
// JavaScript that a new process has not compiled yet. Nearly all of our paths are tidy already, which one test shows.
import type { PlatformPath } from 'node:path';

/** A relative path, or one with an empty, `.` or `..` part. */
const UNTIDY = /^(?!\/)|\/\.{0,2}(?:\/|$)/;

/** The same module, with the same results. */
export function withShortcuts(path: PlatformPath): PlatformPath {
  if (path.sep !== '/') return path;
  const ifTidy = (parts: string[]) => {
    const joined = parts.join('/');
    return parts[0] && !UNTIDY.test(joined) ? joined : undefined;
  };
  return {
    ...path,
    join: (...parts) => ifTidy(parts) ?? path.join(...parts),
    resolve: (...parts) => ifTidy(parts) ?? ifTidy(parts.slice(-1)) ?? path.resolve(...parts),
    relative: (from, to) =>
      ifTidy([to]) && from && `${to}/`.startsWith(`${from}/`) ? to.slice(from.length + 1) : path.relative(from, to),
  };
}
