import path from 'node:path';
import { readText } from '../system/files.js';
import { digest } from '../system/hash.js';
import { relativePath } from '../system/paths.js';
import { inMainCheckout } from '../system/project.js';
import type { Memory } from './location.js';

/** Names the project that a record belongs to, in a store that several projects use. */
interface Owner {
  project: string;
  /** One for the repository's place on this disk, and one for its origin, which other clones share. */
  project_ids: string[];
}

export function describeOwner({ project: { root, git } }: Memory): Owner {
  if (!git) return { project: path.basename(root), project_ids: [digest(root)] };
  const config = readText(path.join(git.commonDir, 'config')) ?? '';
  const origin = /^\[remote "origin"\][^[]*?^\s*url\s*=\s*(.+)/m.exec(config)?.[1];
  const inside = relativePath(git.top, root);
  return {
    project: path.basename(inMainCheckout(root, git) ?? root),
    project_ids: [git.commonDir, ...(origin ? [origin] : [])].map((place) => digest(`${canonical(place)}#${inside}`)),
  };
}

/** Tells whether a record with these `project_ids` is about this project's files. */
export function makeOwnershipTest(memory: Memory): (ids: string[] | undefined) => boolean {
  if (memory.mode === 'local') return () => true;
  const mine = describeOwner(memory).project_ids;
  return (ids) => (ids ? ids.some((id) => mine.includes(id)) : memory.mode === 'custom');
}

/** The same for a repository's SSH and HTTPS addresses, and for its folder with or without `.git`. */
function canonical(place: string): string {
  return place
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\w+:\/\//, '')
    .replace(/^[^/]*@/, '')
    .replace(/^([\w.-]{2,}):/, '$1/')
    .replace(/\/?(?:\.\/?)?(?:\.git)?\/?$/, '');
}
