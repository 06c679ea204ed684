import fs from 'node:fs';
import path from 'node:path';
import { MAGIC_PATHS } from '../../git/command.js';
import type { Repository } from '../../git/repository.js';
import { isCode } from '../../system/file-roles.js';
import { relativePath } from '../../system/paths.js';
import { readWorktreeSettings } from './settings.js';

const DEPENDENCIES =
  /(?:^|\/)(?:node_modules(?:\/.+)?|bower_components|vendor|\.bundle|\.yarn(?:\/(?:cache|unplugged|install-state\.gz))?|\.pnp\.[\w.]+|[^/]+\.egg-info|\.env|\.env\.(?:local|(?:test|testing|development)(?:\.local)?))$/;
const BUILD_OUTPUT =
  /(?:^|\/)\.?(?:dist|_?build|out|output|lib|bin|target|next|esm|cjs)(?:\/|$)|\.(?:so|node|jar|wasm)$/;

/** Paths from the top that a worktree needs and no snapshot has: dependencies, and the allowed ignored files. */
export async function findCarried(repository: Repository, index: string): Promise<string[]> {
  const { top, root } = repository;
  const outside = await repository.fields(['ls-files', '-z', '--others', '--directory'], { index });
  const found = outside
    .map((entry) => entry.replace(/\/$/, ''))
    .filter((file) => DEPENDENCIES.test(file) || fs.existsSync(path.join(top, file, 'pyvenv.cfg')));

  const globs = readWorktreeSettings(root).copy.map((glob) => relativePath(top, path.join(root, glob)));
  const pathspecs = globs.flatMap((glob) => [`:(glob)${glob}`, `:(glob)${glob}/**`]);
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', ...pathspecs];
  const allowed = globs.length > 0 ? await repository.fields(args, { index, env: MAGIC_PATHS }) : [];
  // A folder that is named and wholly outside the snapshot is one entry, however many files it has.
  found.push(...globs.filter((glob) => outside.some((entry) => entry.endsWith('/') && `${glob}/`.startsWith(entry))));
  const present = [...new Set([...found, ...allowed])].filter((file) => fs.existsSync(path.join(top, file)));
  return present.filter((file) => !found.some((folder) => file.startsWith(`${folder}/`)));
}

/** The packages that Node finds above a checkout that has none of its own. */
export function findPackagesAbove(top: string, carried: string[]): string | undefined {
  if (carried.some((file) => path.basename(file) === 'node_modules')) return undefined;
  if (!fs.existsSync(path.join(top, 'package.json'))) return undefined;
  for (let folder = path.dirname(top); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (fs.existsSync(path.join(folder, 'node_modules'))) return path.join(folder, 'node_modules');
  }
  return undefined;
}

/** The first entry of `worktree.copy` that looks like compiled code, which may be older or newer than a snapshot. */
export function findCopiedBuild({ root }: Repository): string | undefined {
  return readWorktreeSettings(root).copy.find((glob) => BUILD_OUTPUT.test(glob) || isCode(glob));
}
