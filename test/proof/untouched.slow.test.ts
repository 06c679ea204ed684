import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRepository } from '../../src/git/repository.js';
import { openMemory } from '../../src/memory/location.js';
import { applyPatch } from '../../src/proof/apply.js';
import { planRecheck, recheck } from '../../src/proof/recheck.js';
import { verify } from '../../src/proof/verify.js';
import { makeSandbox, put } from '../support/sandbox.js';
import { BUGGY, FIXED } from './projects.js';

/** A test that spoils every file it can reach, also through links, and then meddles with git. */
const CHECK = `sum=$(node -p "require('./calc.js').add(2, 1)")
for file in *.txt link */*.txt node_modules/*/*.txt; do [ -f "$file" ] && echo spoilt >> "$file"; done
git stash -q; git branch -f spoilt; git config spoilt.by test
[ "$sum" = 3 ]
`;
const FILES = Object.fromEntries([...'abcdefgh', 'lib/i', 'far/j'].map((name) => [`${name}.txt`, `${name}\n`]));
const inApp = (box, name) => path.join(box.app, name);

/** Ways in which a checkout is untidy. Those that need a clean tree come first. */
const STATES = {
  submodule(box) {
    const origin = path.join(box.root, 'origin');
    box.git('clone', '-q', '.', origin);
    box.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', origin, 'module');
    box.commit();
  },
  sparse: (box) => box.git('sparse-checkout', 'set', '--no-cone', '/*', '!/far'),
  detached: (box) => box.git('checkout', '-q', '--detach'),
  stashed(box) {
    box.write({ 'a.txt': 'stashed\n' });
    box.git('stash', '-q');
  },
  merging(box) {
    const sides = ['theirs', 'ours'].map((side) => {
      box.write({ 'b.txt': `${side}\n` });
      box.commit();
      const commit = box.git('rev-parse', 'HEAD');
      if (side === 'theirs') box.git('reset', '-q', '--hard', 'HEAD~');
      return commit;
    });
    expect(() => box.git('merge', sides[0])).toThrow();
  },
  staged(box) {
    box.write({ 'c.txt': 'staged\n' });
    box.git('add', 'c.txt');
    box.write({ 'c.txt': 'edited again\n' });
  },
  deleted: (box) => fs.rmSync(inApp(box, 'd.txt')),
  renamed: (box) => box.git('mv', 'e.txt', 'é "e".txt'),
  executable: (box) => fs.chmodSync(inApp(box, 'f.txt'), 0o755),
  skipWorktree(box) {
    box.git('update-index', '--skip-worktree', 'g.txt');
    box.write({ 'g.txt': 'hidden\n' });
  },
  assumeUnchanged(box) {
    box.git('update-index', '--assume-unchanged', 'h.txt');
    box.write({ 'h.txt': 'hidden\n' });
  },
  intentToAdd(box) {
    box.write({ 'intended.txt': 'new\n' });
    box.git('add', '-N', 'intended.txt');
  },
  untracked: (box) => box.write({ 'notes/mine.txt': 'mine\r\n', '.env': 'A=1\n' }),
  ignored: (box) => box.write({ 'ignored/upload.txt': 'precious\n', 'node_modules/dep/index.txt': 'dep\n' }),
  absoluteLinks(box) {
    fs.mkdirSync(inApp(box, 'node_modules'), { recursive: true });
    fs.symlinkSync(inApp(box, 'lib/i.txt'), inApp(box, 'link'));
    fs.symlinkSync(inApp(box, 'ignored'), inApp(box, 'storage'));
    fs.symlinkSync(inApp(box, 'lib'), inApp(box, 'node_modules/workspace'));
  },
  hardLink: (box) => fs.linkSync(inApp(box, 'a.txt'), inApp(box, 'twin.txt')),
  emptyFolder: (box) => fs.mkdirSync(inApp(box, 'empty')),
  nestedRepository(box) {
    box.git('init', '-q', 'nested');
    box.write({ 'nested/inner.txt': 'inner\n' });
  },
  lineEnds: (box) => box.git('config', 'core.autocrlf', 'input'),
  splitIndex: (box) => box.git('update-index', '--split-index'),
  hooks(box) {
    for (const name of ['post-checkout', 'post-index-change', 'reference-transaction'])
      put(box.app, { [`.git/hooks/${name}`]: `#!/bin/sh\necho fired >> "${box.app}/fired"\n` });
  },
  lockedIndex: (box) => box.write({ '.git/index.lock': '' }),
};

/** Every name, mode, link and byte, and each working file's time. Git's objects and dejabug's own folders may grow. */
function stateOf(top, name = '') {
  if (/^(?:\.claude|\.git\/dejabug|\.git\/(?:modules\/\w+\/)?objects)$/.test(name)) return [];
  const file = path.join(top, name);
  const stats = fs.lstatSync(file);
  if (stats.isDirectory()) return [name, ...fs.readdirSync(file).flatMap((it) => stateOf(top, path.join(name, it)))];
  const content = stats.isSymbolicLink() ? fs.readlinkSync(file) : fs.readFileSync(file, 'latin1');
  return `${name} ${stats.mode} ${name.startsWith('.git/') ? '' : stats.mtimeMs} ${content}`;
}

const CONFLICTING_PATCH = `--- /dev/null
+++ b/added/first.txt
@@ -0,0 +1 @@
+first
--- a/calc.js
+++ b/calc.js
@@ -1,2 +1,2 @@
-exports.add = (a, b) => a - b;
+exports.add = (a, b) => b + a;
 exports.double = (a) => a * 2;
`;

test('verify, recheck and a refused apply leave any checkout exactly as it was', async () => {
  const names = Object.keys(STATES);
  const property = fc.asyncProperty(fc.subarray(names), async (states) => {
    const box = makeSandbox({ ...FILES, '.gitignore': 'node_modules\nignored\n', 'calc.js': BUGGY, 'check.sh': CHECK });
    for (const name of states) STATES[name](box);
    box.write({ 'calc.js': FIXED });
    const before = stateOf(box.app);

    const proof = await verify(box.context, { command: 'sh check.sh', account: { cause: 'The sign was wrong' } });
    expect(proof.status, proof.reason).toBe('proven');
    expect(stateOf(box.app)).toEqual(before);

    const memory = openMemory(box.context);
    expect(await recheck(memory, planRecheck(memory))).toMatchObject([{ status: 'holds' }]);
    expect(stateOf(box.app)).toEqual(before);

    expect((await applyPatch(await openRepository(box.context), CONFLICTING_PATCH)).status).toBe('conflict');
    expect(stateOf(box.app)).toEqual(before);
  });
  // Set DEJABUG_TEST_RUNS for a longer search.
  const numRuns = Number(process.env.DEJABUG_TEST_RUNS ?? 6);
  await fc.assert(property, { seed: 1, numRuns, examples: [[names]], unbiased: true, endOnFailure: true });
}, 900_000);
