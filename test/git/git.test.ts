import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { blameLine, listCommits } from '../../src/git/log.js';
import { parsePatch, toHunks } from '../../src/git/patch.js';
import { openRepository } from '../../src/git/repository.js';
import { readStatus } from '../../src/git/status.js';
import { findProject } from '../../src/system/project.js';
import { makeSandbox, put, ROOT } from '../support/sandbox.js';

test('proving the bundled example starts git at most 25 times', async () => {
  const box = makeSandbox();
  fs.cpSync(path.join(ROOT, 'examples/off-by-one'), box.app, { recursive: true });
  box.commit();
  box.git('apply', path.join(ROOT, 'examples/patches/fix.patch'));
  put(box.home, { 'bin/git': `#!/bin/sh\necho >> "$HOME/starts"\nPATH='${box.env.PATH}' exec git "$@"\n` });
  const env = { PATH: `${box.home}/bin:${box.env.PATH}` };
  const { status } = await box.json(['verify', '--cmd', 'node --test', '--cause', 'Off by one'], { env });
  expect(status).toBe('proven');
  expect(fs.statSync(path.join(box.home, 'starts')).size).toBeLessThanOrEqual(25);
});

test("history reads the same whatever the user's settings and variables are", async () => {
  const box = makeSandbox({ 'a b.txt': 'one\n', '.gitattributes': '*.txt diff=loud\n' });
  box.write({ 'a b.txt': 'one\ntwo\n' });
  box.commit('Añadir two\n\nWhy it was added.');
  const head = box.git('rev-parse', 'HEAD');
  box.git('config', 'i18n.logOutputEncoding', 'ISO-8859-1');
  box.git('config', 'diff.loud.textconv', 'false');
  const variables = { GIT_DIR: '/nowhere', PAGER: 'less', GIT_SSH_COMMAND: 'ssh -v', GIT_CONFIG_COUNT: '1' };
  const env = { ...box.env, ...variables, GIT_CONFIG_KEY_0: 'core.editor', GIT_CONFIG_VALUE_0: 'vim' };
  const repository = await openRepository({ ...box.context, env });
  expect(await listCommits(repository, ['-1'])).toEqual([
    { commit: head, author: 'Test', date: box.git('log', '-1', '--format=%as'), subject: 'Añadir two' },
  ]);
  expect(await blameLine(repository, head, 'a b.txt', 2)).toBe(head);
  expect(await blameLine(repository, head, 'a b.txt', 9)).toBeUndefined();
  await expect(listCommits(repository, ['nonesuch', '--'])).rejects.toThrow(/git log failed in .*nonesuch/);
});

test('a patch with context is split into hunks, each line numbered in its own version', () => {
  const patch = 'diff --git a/f b/f\n@@ -4,4 +4,5 @@\n a\n-b\n+B\n+C\n d\n-e\n+E\n@@ -20,1 +20,0 @@\n-z\n';
  const sides = toHunks(parsePatch(patch)).map(({ removed, added }) =>
    [removed, added].map((lines) => lines.map(({ line, text }) => line + text).join()),
  );
  expect(sides).toEqual([
    ['5b', '5B,6C'],
    ['7e', '8E'],
    ['20z', ''],
  ]);
});

test.each([
  ['its own settings', ['filter.tidy.clean', './tidy.sh']],
  ['a settings file that it includes', ['include.path', '../team.gitconfig']],
])("a hook's status runs no filter that a repository has from %s", (_where, setting) => {
  const box = makeSandbox({
    '.gitattributes': '*.js filter=tidy\n',
    'team.gitconfig': '[filter "tidy"]\nclean = ./tidy.sh\nrequired = true\n',
    'tidy.sh': '#!/bin/sh\ntouch "$HOME/ran"\ncat\n',
    'app.js': 'one\n',
  });
  box.git('config', ...setting);
  box.write({ 'app.js': 'two\n' });
  const hasRun = () => fs.existsSync(path.join(box.home, 'ran'));
  expect(readStatus(box.context, findProject(box.context).git).changed).toEqual(['app.js']);
  expect(hasRun()).toBe(false);
  box.git('status');
  expect(hasRun()).toBe(true);
});
