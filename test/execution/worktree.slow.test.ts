import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { runInWorktree } from '../../src/execution/worktree/run.js';
import {
  createWorktree,
  openWorktree,
  removeWorktree,
  snapshotWorktree,
  withWorktree,
} from '../../src/execution/worktree/worktree.js';
import { diffSnapshots } from '../../src/git/changes.js';
import { openRepository } from '../../src/git/repository.js';
import { takeSnapshot } from '../../src/git/snapshot.js';
import { startProof, verify } from '../../src/proof/verify.js';
import { BUGGY, contentsOf, FIXED, leftWorktrees, PY_BUGGY, PY_FIXED, SCRIPT } from '../proof/projects.js';
import { makeSandbox, put } from '../support/sandbox.js';

const CHECK = { command: 'node check.js' };

async function worktreeOf(box, options) {
  const repository = await openRepository(box.context);
  return createWorktree(repository, await takeSnapshot(repository), options);
}

async function expectProven(context, request) {
  const result = await verify(context, request);
  expect(result.status, result.reason).toBe('proven');
  return result;
}

test('holds staged, unstaged and untracked files, and nothing done there reaches the user', async () => {
  const box = makeSandbox({
    '.gitignore': 'node_modules\n.env\nsecret\n',
    staged: 'old',
    unstaged: 'old',
    deleted: 'old',
  });
  box.write({ staged: 'stashed' });
  box.git('stash');
  box.write({ staged: 'new' });
  box.git('add', 'staged');
  box.write({ unstaged: 'new', 'un tracked': 'new', '.env': 'A=1', secret: 'x', 'node_modules/dep/index.js': 'dep' });
  fs.rmSync(path.join(box.app, 'deleted'));
  const hook = `#!/bin/sh\necho fired > "${box.app}/fired"\n`;
  for (const name of ['post-checkout', 'pre-commit', 'post-index-change', 'reference-transaction'])
    box.write({ [`.git/hooks/${name}`]: hook });
  const before = contentsOf(box.app);

  const worktree = await worktreeOf(box);
  const seen = await runInWorktree(
    worktree,
    'cat staged unstaged "un tracked" .env node_modules/dep/index.js; ls deleted secret 2>/dev/null',
  );
  expect(seen.output).toBe('newnewnewA=1dep');
  const meddling =
    'echo x >> node_modules/dep/index.js; echo x >> staged; git stash; git checkout -b other; git config a.b c; git commit --allow-empty -m x';
  expect((await runInWorktree(worktree, meddling)).exitCode).toBe(0);
  await removeWorktree(box.context, worktree.path);

  expect(contentsOf(box.app)).toEqual(before);
  expect(leftWorktrees(box)).toEqual([]);
});

test('is opened again by its path, and gives a patch without what was carried in or set up', async () => {
  const settings = { worktree: { copy: ['config/*.local'], setup: 'echo built > generated' } };
  const box = makeSandbox({ '.gitignore': '.env\n*.local\n', '.claude/dejabug.json': settings, 'config/kept': 'a\n' });
  box.write({ '.env': 'A=1', 'config/db.local': 'db', 'other.local': 'no' });
  const { path: top } = await worktreeOf(box, { isKept: true });
  const repository = await openRepository(box.context);
  const worktree = openWorktree(repository, top);

  expect(Object.keys(contentsOf(top))).toEqual(expect.arrayContaining(['config/db.local', 'generated']));
  expect(fs.existsSync(path.join(top, 'other.local'))).toBe(false);
  put(top, { '.gitignore': '', 'new.js': 'x\n' });
  const { files } = await diffSnapshots(repository, worktree.base, await snapshotWorktree(worktree));
  expect(files).toEqual(['.gitignore', 'new.js']);
  await removeWorktree(box.context, top);
  expect(openWorktree(repository, top)).toBeUndefined();
});

test('cleanup follows no link, and removes only its own folders', async () => {
  const box = makeSandbox({ '.gitignore': 'node_modules\n' });
  put(box.root, { 'shared/dep/index.js': 'sentinel' });
  fs.symlinkSync(path.join(box.root, 'shared'), path.join(box.app, 'node_modules'));
  const worktree = await worktreeOf(box);
  await runInWorktree(worktree, `echo x > node_modules/dep/index.js; ln -s "${box.root}/shared" link`);
  for (const folder of [worktree.path, worktree.path, path.join(box.root, 'shared', 'dep')])
    await removeWorktree(box.context, folder);
  expect(contentsOf(path.join(box.root, 'shared'))).toEqual({ 'dep/index.js': 'sentinel' });
});

describe("the worktree's code decides", () => {
  const workspace = {
    '.gitignore': 'node_modules\ndist\n',
    'packages/calc/index.js': BUGGY,
    'check.js': SCRIPT['check.js'].replace('./calc.js', 'calc'),
  };
  const link = (box, target) => {
    fs.mkdirSync(path.join(box.app, 'node_modules'));
    fs.symlinkSync(target, path.join(box.app, 'node_modules/calc'));
  };

  test.each(['relative', 'absolute'])('through a workspace link that is %s', async (kind) => {
    const box = makeSandbox(workspace);
    link(box, kind === 'relative' ? '../packages/calc' : path.join(box.app, 'packages/calc'));
    box.write({ 'packages/calc/index.js': FIXED });
    await expectProven(box.context, CHECK);
  });

  test('when the command names the checkout', async () => {
    const box = makeSandbox(SCRIPT);
    box.write({ 'calc.js': FIXED });
    await expectProven(box.context, { command: `cd "${box.app}" && node check.js` });
  });

  const finder = (file) => `import sys, importlib.util
class Finder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return importlib.util.spec_from_file_location(name, ${JSON.stringify(file)}) if name == "calc" else None
sys.meta_path.append(Finder)
`;
  test.each([
    ['inside the project', 'my app/.venv', 'path'],
    ['outside the project', 'venv', 'path'],
    ['outside the project, through a finder', 'venv', 'finder'],
  ])('with an editable Python install %s', async (_, folder, kind) => {
    const box = makeSandbox({ 'src/calc.py': PY_BUGGY, 'check.py': 'import calc\nassert calc.add(2, 1) == 3\n' });
    const venv = path.join(box.root, folder);
    await box.run('/usr/bin/python3', ['-m', 'venv', '--without-pip', venv]);
    const packages = path.join(venv, 'lib', fs.readdirSync(path.join(venv, 'lib'))[0], 'site-packages');
    put(
      packages,
      kind === 'path'
        ? { 'calc.pth': `${box.app}/src\n` }
        : {
            'calc.pth': 'import __editable___calc_finder\n',
            '__editable___calc_finder.py': finder(`${box.app}/src/calc.py`),
          },
    );
    box.write({ 'src/calc.py': PY_FIXED });
    const env = { ...box.env, VIRTUAL_ENV: venv, PATH: `${venv}/bin:${box.env.PATH}` };
    const { files } = await expectProven({ ...box.context, env }, { command: 'python check.py' });
    expect(files).toEqual(['src/calc.py']);
  });

  test('or it refuses, when something holds the path of the checkout', async () => {
    const box = makeSandbox({ 'calc.js': 'throw new Error("bug");\n' });
    box.write({ 'check.js': `require(${JSON.stringify(`${box.app}/calc.js`)});\n` });
    expect(await startProof(box.context, CHECK)).toMatchObject({
      status: 'error',
      reason: expect.stringContaining('from your checkout'),
    });
  });

  test('or it refuses a program on PATH that is linked to the checkout', async () => {
    const box = makeSandbox({ 'tool.sh': '#!/bin/sh\nexit 1\n' });
    box.write({ 'tool.sh': '#!/bin/sh\n' });
    fs.symlinkSync(path.join(box.app, 'tool.sh'), path.join(box.home, 'tool'));
    const env = { ...box.env, PATH: `${box.home}:${box.env.PATH}` };
    expect((await verify({ ...box.context, env }, { command: 'tool' })).reason).toContain('from your checkout');
  });

  test('or it names the ignored build output that it lacks', async () => {
    const box = makeSandbox({
      ...workspace,
      'packages/calc/package.json': { main: 'dist/main.js' },
      'packages/calc/index.js': '',
    });
    box.git('rm', '-q', 'packages/calc/index.js');
    link(box, '../packages/calc');
    box.write({ 'packages/calc/dist/main.js': BUGGY });
    expect((await startProof(box.context, CHECK)).reason).toContain('needs packages/calc/dist/main.js');
  });
});

describe('a fix is proven', () => {
  test('in a project in a subfolder, with paths from its root', async () => {
    const box = makeSandbox({
      'test/my api/package.json': {},
      'test/my api/calc.js': BUGGY,
      'test/my api/check.js': SCRIPT['check.js'],
    });
    box.write({ 'test/my api/calc.js': FIXED, 'test/my api/.claude/memory/note': '' });
    const { files, failure } = await expectProven({ ...box.context, cwd: path.join(box.app, 'test/my api') }, CHECK);
    expect([files, failure.frames[0].file]).toEqual([['calc.js'], 'check.js']);
  });

  test.each(['no git', 'no commit'])('with %s, after a start', async (kind) => {
    const box = makeSandbox(SCRIPT, { git: false });
    if (kind === 'no commit') box.git('init', '-q');
    await expect(verify(box.context, CHECK)).rejects.toMatchObject({
      remedy: expect.stringContaining('verify --start'),
    });
    await startProof(box.context, CHECK);
    box.write({ 'calc.js': FIXED });
    expect((await expectProven(box.context, CHECK)).proof.commit).toBeNull();
    expect(fs.existsSync(path.join(box.app, '.git'))).toBe(kind === 'no commit');
  });

  test('when it moves a submodule on, and edits left inside one are named', async () => {
    const library = makeSandbox({ 'calc.js': BUGGY });
    const box = makeSandbox({ 'check.js': SCRIPT['check.js'].replace('./calc.js', './lib/calc.js') });
    box.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.app, 'lib');
    box.commit();
    box.write({ 'lib/calc.js': FIXED });
    expect((await verify(box.context, CHECK)).status).toBe('error');
    expect(box.warnings.join()).toContain('submodule lib');
    box.git('-C', 'lib', 'commit', '-am', 'Fix');
    expect((await expectProven(box.context, CHECK)).files).toEqual(['lib']);
  });
});

test("a large worktree's files serve the next one, without what a command did to them", async () => {
  // Long names make git's index as large as that of thousands of files.
  const many = Array.from({ length: 500 }, (_, number) => `${'d'.repeat(200)}/${String(number).padStart(150, 'f')}`);
  const files = { '.gitignore': 'ignored\n', edited: 'old', deleted: 'old', later: 'old' };
  const box = makeSandbox({ ...files, ...Object.fromEntries(many.map((file) => [file, ''])) });
  const repository = await openRepository(box.context);
  const run = async (command) =>
    withWorktree(repository, await takeSnapshot(repository), {}, async (worktree) => ({
      writtenAt: fs.statSync(path.join(worktree.path, many[0])).mtimeMs,
      ...(await runInWorktree(worktree, command)),
    }));
  const first = await run('printf new > edited; rm deleted; touch added ignored');
  box.write({ later: 'new' });
  const second = await run('cat edited deleted later; git status --short --ignored');
  expect(second).toMatchObject({ output: 'oldoldnew', writtenAt: first.writtenAt });
});
