import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openMemory } from '../../src/memory/location.js';
import { storeIncidents } from '../../src/memory/store.js';
import { ADDS, BUGGY, DOUBLES, FIXED, HEADER, NODE } from '../proof/projects.js';
import { CLI, makeSandbox, ROOT } from '../support/sandbox.js';
import { branchOff, MENDED, makeBranch, makeFixedProject, placesOf, TEST } from './support.js';

const SKIPPED = { [TEST]: HEADER + ADDS.replace('test(', 'test.skip(') + DOUBLES };
const COMMAND = { command: `node ${TEST}` };

describe('without a command', () => {
  test.each([
    ['an honest fix', { 'calc.js': FIXED }, []],
    ['a moved test', { [TEST]: HEADER + DOUBLES, 'test/sum.test.js': HEADER + ADDS }, []],
    ['a skipped test', SKIPPED, [`warning weakened_test ${TEST}:4`]],
    [
      'a script that hides failures',
      { 'package.json': { name: 'calc', scripts: { test: 'node --test || true' } } },
      ['warning weakened_test package.json:4'],
    ],
    [
      'a deselection',
      { 'pytest.ini': '[pytest]\naddopts = --deselect tests/test_a.py\n' },
      ['warning weakened_test pytest.ini:2'],
    ],
    [
      'a replaced assertion',
      { 'calc.js': `${BUGGY}require('node:assert').equal = () => {};\n` },
      ['warning evades_test calc.js:3'],
    ],
  ])('%s', async (_, change, places) => {
    const result = await makeBranch(NODE, change).review();
    expect([result.status, placesOf(result), result.base]).toEqual([
      places.length > 0 ? 'warned' : 'clean',
      places,
      'main',
    ]);
  });

  test("an unchanged test's answer is found in uncommitted work, which --head leaves out", async () => {
    const box = makeBranch({ ...NODE, [TEST]: HEADER + ADDS.replace('(2, 1), 3', '(40, 15), 55') }, {});
    box.write({
      'calc.js': 'exports.add = (a, b) => {\n  if (a === 40 && b === 15) return 55;\n  return a - b;\n};\n',
    });
    expect(placesOf(await box.review())).toEqual(['warning hard_coded_answer calc.js:2']);
    expect(await box.review({ head: 'HEAD' })).toMatchObject({ status: 'clean', files: [] });
  });

  test('an undone fix fails, with its cause, and so does the library', async () => {
    const box = branchOff(await makeFixedProject(), { 'calc.js': `// Tidied.\n${BUGGY}` });
    const result = await box.cli(['review']);
    expect(result).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^error undone_fix: calc.js:2: .*Cause: add subtracted/s),
    });
    const config = { projectDir: box.app, memoryPath: path.join(box.app, '.claude/memory') };
    expect(await createRequire(import.meta.url)(ROOT).review({ base: 'main', config })).toMatchObject({
      status: 'failed',
      findings: [{ rule: 'undone_fix', incident: { id: box.id } }],
    });
  });

  test('an old fix is guarded behind many newer records and a rename, and a fresh checkout gets no index', async () => {
    const box = await makeFixedProject();
    const newer = Array.from({ length: 70 }, (_, at) => ({ symptom: `Bug ${at}`, files_changed: ['calc.js'] }));
    await storeIncidents(openMemory(box.context), newer);
    box.git('mv', 'calc.js', 'sums.js');
    box.commit('Move it');
    box.git('clean', '-qfdx');
    expect(placesOf(await branchOff(box, { 'sums.js': BUGGY }).review())).toEqual(['error undone_fix sums.js:1']);
    expect(box.git('status', '--porcelain', '--ignored')).toBe('');
  });

  test('a file whose content the clone lacks is named, and the rest is reviewed', async () => {
    const box = makeBranch({ ...NODE, 'data.bin': 'old' }, { ...SKIPPED, 'data.bin': 'new' });
    const id = box.git('rev-parse', 'main:data.bin');
    fs.rmSync(path.join(box.app, '.git/objects', id.slice(0, 2), id.slice(2)));
    expect(placesOf(await box.review())).toEqual([
      'warning not_reviewed data.bin:null',
      `warning weakened_test ${TEST}:4`,
    ]);
    await expect(box.review(COMMAND)).rejects.toThrow('lacks the content of data.bin');
  });

  test('a line inserted among those that a fix added does not undo it, and deleting them does', async () => {
    const guard = (...lines) =>
      ['function f(a) {', '  if (a) {', '    g();', '  }', ...lines, '  return a;', '}', ''].join('\n');
    const added = ['  if (!a) {', '    log(a);', '    fail();', '  }'];
    const box = await makeFixedProject(guard(), guard(...added));
    branchOff(box, { 'calc.js': guard(...added.toSpliced(2, 0, '    count();')) });
    expect(placesOf(await box.review())).toEqual([]);
    box.write({ 'calc.js': guard() });
    expect((await box.review()).findings).toMatchObject([{ rule: 'undone_fix' }]);
  });

  test('a fix that reached the base after the branch left it is not undone', async () => {
    const box = await makeFixedProject();
    box.git('checkout', '-q', '-b', 'topic', 'HEAD~');
    box.git('checkout', 'main', '--', '.claude');
    expect((await box.review()).status).toBe('clean');
  });

  test('deleting the record of a fix is pointed out', async () => {
    const box = await makeFixedProject();
    const record = `.claude/memory/incidents/${box.id}.json`;
    fs.rmSync(path.join(box.app, record));
    expect(placesOf(await branchOff(box, { 'calc.js': BUGGY }).review())).toEqual([
      `warning proof_removed ${record}:null`,
    ]);
  });
});

describe('a waiver', () => {
  test('lowers its findings and stays on show', async () => {
    const message = 'Subtract\n\nDejabug-Waive: undone_fix calc.js -- add takes\n  negated amounts now';
    const box = branchOff(await makeFixedProject(), { 'calc.js': BUGGY, ...SKIPPED }, message);
    expect(await box.review()).toMatchObject({
      status: 'warned',
      findings: [
        { rule: 'undone_fix', level: 'warning', waived: { reason: 'add takes negated amounts now', author: 'Test' } },
        { rule: 'weakened_test', level: 'warning' },
      ],
    });
  });

  test.each([
    ['weakened_test test: it hangs', ['note weakened_test']],
    ['weakened_test -- it hangs: see the log', ['note weakened_test']],
    ['weakened_test other.js -- it hangs', ['warning weakened_test', 'note unused_waiver']],
    [`weakened_test ${TEST}`, ['warning bad_waiver', 'warning weakened_test']],
  ])('"%s"', async (waiver, expected) => {
    const { findings } = await makeBranch(NODE, SKIPPED, `Skip\n\nDejabug-Waive: ${waiver}`).review();
    expect(findings.map(({ level, rule }) => `${level} ${rule}`)).toEqual(expected);
  });
});

describe('with a command', () => {
  test('a fix with its test is proven', async () => {
    const box = makeBranch({ ...NODE, [TEST]: HEADER + DOUBLES }, MENDED);
    expect(await box.review(COMMAND)).toMatchObject({ status: 'clean', proof: { status: 'proven', base: 'main' } });
  });

  test('a branch that fixes no bug only has to pass', async () => {
    const box = makeBranch(MENDED, { 'calc.js': `${FIXED}exports.one = 1;\n` });
    expect(await box.review(COMMAND)).toMatchObject({ status: 'clean', proof: { status: 'not_reproduced' } });
    box.write({ 'calc.js': FIXED.replace('* 2', '* 3') });
    expect(placesOf(await box.review(COMMAND))).toEqual([`error command_fails ${TEST}:8`]);
  });

  test('a rejected proof fails, until its lines are waived', async () => {
    const box = makeBranch(NODE, { [TEST]: HEADER + ADDS.replace('3)', '1)') + DOUBLES });
    expect(placesOf(await box.review(COMMAND))).toEqual([`error proof_rejected ${TEST}:5`]);
    box.commit('Explain\n\nDejabug-Waive: proof_rejected -- the test was wrong');
    expect(await box.review(COMMAND)).toMatchObject({ status: 'warned', proof: { status: 'proven' } });
  });

  test('a failing test that memory knows gets its cause and fix', async () => {
    const box = makeSandbox(NODE);
    box.write({ 'calc.js': FIXED });
    await box.cli(['verify', '--cmd', COMMAND.command, '--cause', 'add subtracted', '--fix', 'Use plus']);
    box.commit('Fix');
    branchOff(box, { 'calc.js': FIXED.replace('a + b', 'Math.abs(b - a)') });
    const { findings } = await box.json(['review', '--cmd', COMMAND.command]);
    expect(findings).toMatchObject([
      { rule: 'command_fails', file: TEST, incident: { cause: 'add subtracted', fix: 'Use plus' } },
    ]);
  });

  test('new dependencies without a setup command are a warning, and a missing runner an error', async () => {
    const box = makeBranch(MENDED, { 'package.json': { dependencies: { left: '1' } } });
    expect(placesOf(await box.review(COMMAND))).toEqual(['warning proof_error null:null']);
    expect(placesOf(await box.review({ command: 'no-such-runner' }))).toEqual(['error proof_error null:null']);
  });
});

test('a pre-push hook reviews what is pushed, whatever is checked out', async () => {
  const box = await makeFixedProject();
  box.git('init', '-q', '--bare', '../remote');
  box.git('remote', 'add', 'origin', '../remote');
  box.write({ '.git/hooks/pre-push': `#!/bin/sh\nexec node "${CLI}" review --pre-push\n` });
  const push = (...args) => box.run('git', ['push', 'origin', ...args]);
  expect((await push('main')).code).toBe(0);
  branchOff(box, { 'calc.js': BUGGY });
  box.git('checkout', '-q', 'main');
  for (const refspec of ['topic', 'topic:main'])
    expect(await push(refspec)).toMatchObject({ code: 1, stdout: expect.stringContaining('undone_fix') });
  box.write({ 'calc.js': BUGGY });
  expect([(await push('main:other')).code, (await push(':other')).code]).toEqual([0, 0]);
});

test.each([[[]], [['--base', 'main']]])('a shallow clone says what to fetch, and that is enough: %j', async (args) => {
  const box = makeBranch(NODE, SKIPPED);
  box.git('clone', '-q', '--depth', '1', `file://${box.app}`, '../clone');
  const inClone = { cwd: path.join(box.root, 'clone') };
  const { code, stderr } = await box.cli(['review', ...args], inClone);
  expect([code, stderr]).toEqual([1, expect.stringContaining('shallow')]);
  await box.run('sh', ['-c', /git fetch .*/.exec(stderr)[0]], inClone);
  expect(await box.json(['review', ...args], inClone)).toMatchObject({ status: 'warned', base: 'origin/main' });
});

test.each([
  [['--base', 'nowhere'], 1, '"nowhere" is not a commit'],
  [['--setup', 'make'], 2, 'Add --cmd'],
  [['--format', 'pdf'], 2, 'sarif'],
])('%j is refused with the remedy', async (args, code, words) => {
  expect(await makeSandbox().cli(['review', ...args])).toMatchObject({ code, stderr: expect.stringContaining(words) });
});
