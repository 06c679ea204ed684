import { execFileSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { execute } from '../../src/execution/execute.js';
import { runInWorktree } from '../../src/execution/worktree/run.js';
import { withWorktree } from '../../src/execution/worktree/worktree.js';
import { openRepository } from '../../src/git/repository.js';
import { takeSnapshot } from '../../src/git/snapshot.js';
import { makeSandbox, ROOT } from '../support/sandbox.js';

/** To try other versions, name another node_modules in TEST_RUNNERS, or a folder of programs in TEST_PROGRAMS. */
export const RUNNERS = process.env.TEST_RUNNERS ?? path.join(ROOT, 'test/runners/node_modules');
const PROGRAMS = process.env.TEST_PROGRAMS;

/** A sandbox with the real test runners on its PATH. */
export function makeRunnerSandbox(files) {
  const box = makeSandbox(files);
  const rust = 'Cargo.toml' in files && execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();
  const folders = [PROGRAMS, path.join(RUNNERS, '.bin'), rust && path.join(rust, 'bin'), box.env.PATH];
  Object.assign(box.env, {
    PATH: folders.filter(Boolean).join(path.delimiter),
    PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1',
    // Compiling Go's standard library anew for each test would take most of its time.
    GOCACHE: path.join(os.tmpdir(), 'dejabug-test-go-cache'),
    GOPROXY: 'off',
    CGO_ENABLED: '0',
    CARGO_NET_OFFLINE: 'true',
  });
  return box;
}

/** Gives `use` a way to run commands in one worktree of the files: with the observer, and without it. */
export async function inWorktree(files, use) {
  const { context } = makeRunnerSandbox(files);
  const repository = await openRepository(context);
  return withWorktree(repository, await takeSnapshot(repository), { name: 'test' }, (worktree) =>
    use({
      worktree,
      observed: (command, options) => execute(worktree, { command, ...options }),
      plain: (command) => runInWorktree(worktree, command),
    }),
  );
}

export const executeIn = (files, command, options) => inWorktree(files, ({ observed }) => observed(command, options));

export const listed = ({ tests }) => tests.map(({ status, file, name }) => `${status} ${file} ${name}`).sort();
