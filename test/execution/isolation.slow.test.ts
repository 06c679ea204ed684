import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runInWorktree } from '../../src/execution/worktree/run.js';
import { createWorktree, resetWorktree, snapshotWorktree } from '../../src/execution/worktree/worktree.js';
import { openRepository } from '../../src/git/repository.js';
import { takeSnapshot } from '../../src/git/snapshot.js';
import { contentsOf } from '../proof/projects.js';
import { makeSandbox, put } from '../support/sandbox.js';

async function worktreeOf(context) {
  const repository = await openRepository(context);
  return createWorktree(repository, await takeSnapshot(repository));
}

test('no link leads back into the checkout, and a redirected link is no part of a fix', async () => {
  const box = makeSandbox({ '.gitignore': 'node_modules\n', 'data/file': 'mine' });
  put(box.root, { 'elsewhere/file': 'shared' });
  box.write({ 'node_modules/dep/index.js': '' });
  const link = (target, name) => fs.symlinkSync(target, path.resolve(box.app, name));
  link(box.app, '../alias');
  link(`${box.app}/data`, 'absolute');
  link(`${box.root}/alias/data`, 'aliased');
  link(`${'../'.repeat(30)}${box.app}/data`, 'climbing');
  link('absolute', 'chained');
  link(`${box.root}/alias/data`, 'node_modules/linked');
  link(`${box.root}/elsewhere`, 'outward');
  const before = contentsOf(box.app);

  const first = await worktreeOf(box.context);
  const command = 'for link in absolute aliased climbing chained node_modules/linked; do printf x >> $link/file; done';
  for (const step of [async () => first, () => resetWorktree(first, first.base)]) {
    const worktree = await step();
    expect(await snapshotWorktree(worktree)).toBe(worktree.base);
    expect((await runInWorktree(worktree, `${command}; cat data/file outward/file`)).output).toBe('minexxxxxshared');
  }
  expect(contentsOf(box.app)).toEqual(before);
  expect(box.warnings).toEqual([expect.stringMatching(/lead out of the project.*: outward\.$/)]);
});

test.each([
  ['a variable', (shared) => ({ env: { CARGO_TARGET_DIR: shared } })],
  ['the home settings', (shared) => ({ home: { '.cargo/config.toml': `[build]\ntarget-dir = "${shared}"\n` } })],
  ["the project's settings", (shared) => ({ files: { '.cargo/config.toml': `build.target-dir = '${shared}'\n` } })],
])("a Cargo target folder that %s names is replaced by the worktree's own", async (_, arrange) => {
  const box = makeSandbox();
  const shared = path.join(box.root, 'shared');
  const { env, home = {}, files = {} } = arrange(shared);
  put(box.home, home);
  box.write(files);
  const worktree = await worktreeOf({ ...box.context, env: { ...box.env, ...env } });
  const { output } = await runInWorktree(worktree, `echo $CARGO_TARGET_DIR; echo ${shared}/debug`);
  const own = path.join(path.dirname(worktree.path), '.cargo_target_dir');
  expect(output).toBe(`${own}\n${own}/debug\n`);
});

test('a Cargo target folder inside the project is left alone', async () => {
  const box = makeSandbox({ '.cargo/config.toml': '[build]\ntarget-dir = "out"\n' });
  put(box.home, { '.cargo/config.toml': '[build]\ntarget-dir = "/shared"\n' });
  expect((await worktreeOf(box.context)).env).not.toHaveProperty('CARGO_TARGET_DIR');
});

// Only root can give a folder away.
test.runIf(process.getuid?.() === 0)("another user's repository is refused until git is told to trust it", async () => {
  const box = makeSandbox();
  fs.chownSync(box.app, 12345, 12345);
  await expect(openRepository(box.context)).rejects.toThrow('dubious ownership');
  box.git('config', '--global', 'safe.directory', box.app);
  await expect(openRepository(box.context)).resolves.toMatchObject({ top: box.app });
});
