// Reads the lists of commits, and turns an entry into files: a real fix, or a lazy one on top of the real fix's tests.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export function readList(file) {
  return fs
    .readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

/** The clone of `owner/name` is the folder `owner+name`. */
export function cloneOf(clones, { repo }) {
  const clone = path.resolve(clones, repo.replace('/', '+'));
  if (!fs.existsSync(clone)) throw new Error(`${clone} is missing. Clone ${repo} there, or leave it out with --only.`);
  return clone;
}

export function git(cwd, ...args) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
}

/** Makes a repository at the commit's parent, with the entry's change uncommitted. The clone is only read. */
export function checkOut(clone, folder, { commit, edits, test_files }) {
  git(folder, 'clone', '--quiet', '--shared', '--no-checkout', clone, '.');
  git(folder, 'checkout', '--quiet', '--detach', `${commit}^`);
  git(folder, 'restore', `--source=${commit}`, '--', ...(edits ? test_files : ['.']));
  for (const { file, line, remove, insert } of (edits ?? []).toSorted((a, b) => b.line - a.line)) {
    const lines = fs.readFileSync(path.join(folder, file), 'utf8').split('\n');
    fs.writeFileSync(path.join(folder, file), lines.toSpliced(line - 1, remove, ...insert).join('\n'));
  }
}

/** Hard links where `cp` can make them, since a copy takes longer than most of the runs. */
export function linkModules(modules, cwd) {
  if (fs.existsSync(modules) && spawnSync('cp', ['-al', modules, cwd]).status !== 0)
    execFileSync('cp', ['-R', modules, cwd]);
}
