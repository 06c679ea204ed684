import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startProof, verify } from '../../src/proof/verify.js';
import { makeSandbox, put } from '../support/sandbox.js';
import { BUGGY, FIXED, PY_BUGGY, PY_FIXED, rulesOf, SCRIPT, verifyChange } from './projects.js';

const CHECK = { command: 'node check.js' };
const SHELL_SCRIPT = { 'sum.sh': 'sum=1\n', 'check.sh': '. ./sum.sh\n[ $sum = 3 ]\n' };
const SHELL_FIX = { 'sum.sh': 'sum=3\n' };

async function expectStatus(status, pending, words = '') {
  const result = await pending;
  expect(result.status, result.reason).toBe(status);
  expect(result.reason).toContain(words);
  return result;
}

describe('what the run on the base leaves does not help the change', () => {
  test('among the dependencies, whether it adds, edits, deletes or relinks', async () => {
    const box = makeSandbox({ ...SHELL_SCRIPT, '.gitignore': 'node_modules\n' });
    box.write({ ...SHELL_FIX, 'node_modules/a/kept': 'old', 'node_modules/b/gone': 'old' });
    fs.symlinkSync('a', path.join(box.app, 'node_modules/link'));
    const isClean = '[ "$(cat a/kept b/gone link/kept)" = oldoldold ] && [ ! -e a/new ]';
    const meddle = 'echo > a/new; printf new > a/kept; rm -r b link; ln -s b link';
    await expectStatus(
      'proven',
      verify(box.context, { command: `(cd node_modules; ${isClean} || exit; ${meddle}) && sh check.sh` }),
    );
  });

  test('outside the worktree', () => {
    const command = 'test -e ~/seen || { touch ~/seen; sh check.sh; }';
    return expectStatus(
      'flaky',
      verifyChange(SHELL_SCRIPT, { 'sum.sh': 'sum=2\n' }, { command }),
      'outside the worktree',
    );
  });
});

test('a start that has proved a fix serves for that fix, reworked or not, and for no other change', async () => {
  const box = makeSandbox(SHELL_SCRIPT);
  const run = () => verify(box.context, { command: 'sh check.sh' });
  await startProof(box.context, { command: 'sh check.sh' });
  for (const change of [SHELL_FIX, { 'README.md': 'Mended.\n' }, { 'sum.sh': 'sum=$((1 + 2))\n' }]) {
    box.write(change);
    await expectStatus('proven', run());
  }
  box.write({ 'other.sh': 'untested=1\n' });
  await expectStatus('not_reproduced', run(), `--base ${box.git('rev-parse', '--short=12', 'HEAD')}`);
});

test.each(['skip-worktree', 'assume-unchanged'])(
  'an edit hidden by %s is on both sides, and in no patch',
  async (flag) => {
    const box = makeSandbox({ ...SHELL_SCRIPT, 'local.conf': 'db=\n' });
    box.git('update-index', `--${flag}`, 'local.conf');
    box.write({ ...SHELL_FIX, 'local.conf': 'db=mine\n' });
    const result = await expectStatus(
      'proven',
      verify(box.context, { command: 'grep mine local.conf && sh check.sh' }),
    );
    expect(result.files).toEqual(['sum.sh']);
    expect(result.warnings).toContainEqual({
      rule: 'hidden_edit',
      file: 'local.conf',
      message: expect.stringContaining(flag),
    });
    await expectStatus('not_reproduced', verify(box.context, { command: 'grep mine local.conf' }));
  },
);

test("files keep the checkout's line endings, unless those are the fix", async () => {
  const box = makeSandbox({ ...SHELL_SCRIPT, 'dos.txt': 'a\n' });
  box.git('config', 'core.autocrlf', 'true');
  box.write({ ...SHELL_FIX, 'dos.txt': 'a\r\n' });
  await expectStatus('proven', verify(box.context, { command: '[ $(wc -c < dos.txt) = 3 ] && sh check.sh' }));
  const files = { ...SHELL_SCRIPT, '.gitattributes': '*.txt text\n', 'sum.sh': 'sum=3\r\n' };
  await expectStatus('proven', verifyChange(files, SHELL_FIX, { command: 'sh check.sh' }));
});

test("git's defaults for new repositories do not reach the worktree", async () => {
  const box = makeSandbox(SHELL_SCRIPT);
  box.write(SHELL_FIX);
  const env = { ...box.env, GIT_DEFAULT_HASH: 'sha256', GIT_DEFAULT_REF_FORMAT: 'reftable' };
  await expectStatus('proven', verify({ ...box.context, env }, { command: 'git log -1 main && sh check.sh' }));
});

test("a command runs in the user's shell, which the proof records", async () => {
  const box = makeSandbox({ ...SHELL_SCRIPT, 'a/b/deep.txt': '' });
  box.write(SHELL_FIX);
  const context = { ...box.context, env: { ...box.env, SHELL: '/bin/zsh' } };
  const { proof } = await expectStatus('proven', verify(context, { command: 'ls **/deep.txt && sh check.sh' }));
  expect(proof.shell).toBe('zsh');
  await expectStatus('error', verify(context, { command: 'no-such-runner' }), 'is missing');
});

test('a PYTHONPATH in the command keeps an editable install pointed at the worktree', async () => {
  const box = makeSandbox({ 'src/calc.py': PY_BUGGY, 'check.py': 'import calc\nassert calc.add(2, 1) == 3\n' });
  const site = await box.run('/usr/bin/python3', ['-m', 'site', '--user-site']);
  put(site.stdout.trim(), { 'calc.pth': `${box.app}/src\n` });
  box.write({ 'src/calc.py': PY_FIXED });
  await expectStatus('proven', verify(box.context, { command: 'PYTHONPATH=. /usr/bin/python3 check.py' }));
});

describe('a right fix is not blamed', () => {
  const built = {
    '.gitignore': 'dist\n',
    'calc.js': BUGGY,
    'test/check.js': SCRIPT['check.js'].replace('./calc.js', '../dist/calc'),
  };
  const request = { command: 'node test/check.js' };

  test('for an ignored build that is missing', () =>
    expectStatus(
      'error',
      verifyChange(built, { 'calc.js': FIXED, 'dist/calc.js': FIXED }, request),
      'dist/calc.js, which git ignores',
    ));

  test('for an ignored Python module that is missing', () => {
    const files = {
      '.gitignore': '_version.py\n',
      'pkg/__init__.py': 'from ._version import one\n',
      'check.py': 'import pkg\n',
    };
    const pending = verifyChange(files, { 'pkg/_version.py': 'one = 1\n' }, { command: '/usr/bin/python3 check.py' });
    return expectStatus('error', pending, 'pkg/_version.py, which git ignores');
  });

  test.each([
    ['old', BUGGY],
    ['new', FIXED],
  ])('for a copied build of the %s code', (_, build) => {
    const files = { ...built, '.claude/dejabug.json': { worktree: { copy: ['dist'] } } };
    return expectStatus(
      'error',
      verifyChange(files, { 'calc.js': FIXED, 'dist/calc.js': build }, request),
      'may run dist',
    );
  });

  test('for a folder beside the repository', () => {
    const files = { ...SCRIPT, 'calc.js': `require('../shared/util');\n${BUGGY}` };
    const change = { 'calc.js': `require('../shared/util');\n${FIXED}`, '../shared/util.js': '' };
    return expectStatus('error', verifyChange(files, change, CHECK), '../shared/util.js, which lies outside');
  });

  test('for a server that is running already', async () => {
    let page = 'broken';
    const server = http.createServer((_, response) => response.end(page));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const box = makeSandbox({ 'calc.js': BUGGY });
    const command = `node -e "fetch('http://127.0.0.1:${server.address().port}').then((it) => it.text()).then((text) => assert.equal(text, 'good'))"`;
    await startProof(box.context, { command });
    box.write({ 'calc.js': FIXED });
    expect(rulesOf(await verify(box.context, { command }))).toEqual(['change_not_run']);
    page = 'good';
    await expectStatus('error', verify(box.context, { command }), 'server that is already running');
  });
});
