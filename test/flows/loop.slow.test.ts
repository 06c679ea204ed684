import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { addFile, answer, editFile, shell } from '../support/model.js';
import {
  ASSERTION,
  BUGGY,
  CAUSE,
  CHANGED,
  COMMAND,
  MENDED,
  makeBug,
  RIGHT,
  ROLES,
  SOURCE,
  TEST,
  WRONG,
} from './support.js';

const MEND = editFile(SOURCE, BUGGY, MENDED);
const OWN_CAUSE = { root_cause: 'The end of a slice is exclusive already.', kind: 'boundary', file: SOURCE, line: 4 };
const fixer = (outcome, summary, cause = null) => answer({ outcome, summary, cause });
const agentSteps = ({ timeline }) => timeline.flatMap(({ id, by }) => (by === 'code' ? [] : id));
const script = (file, expression) => ({
  logpoints: [],
  script: {
    file,
    content: `const { paginate } = require('./${SOURCE}'); console.log('seen', ${expression});`,
    command: `node ${file}`,
  },
});

describe('fix --quick', () => {
  test.each(['claude', 'codex'])('%s gets the evidence, tries things out, and its cause is stored', async (host) => {
    const box = await makeBug({ 'package.json': { scripts: { test: `node ${TEST}`, typecheck: 'echo types hold' } } });
    box.write({
      'src/tax.js': 'exports.rate = 0.5;\n',
      'src/sizes.js': 'exports.pageSize = 3;\n',
      'test/tax.test.js': '// Rates are tested here\n',
    });
    box.commit('Raise the rate');
    box.model.on(
      ROLES.fixer,
      addFile('dejabug-scratch/look.js', 'require("fs").writeSync(1, "size " + process.env.SIZE);'),
      shell('export SIZE=3; node dejabug-scratch/look.js'),
      ...(host === 'claude' ? [shell('npm run typecheck')] : []),
      MEND,
      fixer('changed', 'Drop the subtraction.', OWN_CAUSE),
    );
    const run = await box.fix('--quick', '--host', host, '--suite', 'auto');
    expect(run).toMatchObject({ status: 'fixed', change: { files: [SOURCE] }, diagnosis: { location: `${SOURCE}:4` } });
    expect([agentSteps(run), run.notes]).toEqual([['fix-quick'], []]);
    const { brief, results } = box.model.requests.at(-1);
    expect(brief).toMatch(
      /# Output[\s\S]*The suite before any change\n<data>\nnpm test: it fails[\s\S]*"Raise the rate"[\s\S]*\+exports.pageSize = 3/,
    );
    expect(brief).toContain(`4| ${BUGGY}`);
    expect(brief).not.toMatch(/Rates are tested here|exports.rate/);
    expect(results.join()).toMatch(host === 'claude' ? /size 3[\s\S]*types hold/ : /size 3/);
    expect((await box.json(['detail', run.incident_id])).root_cause.description).toBe(OWN_CAUSE.root_cause);
  });

  test.each([
    ['a rejection', [editFile(TEST, ASSERTION, ''), CHANGED], 'rejected attempt quick (tests_changed)'],
    ['doubt', [fixer('needs_diagnosis', 'The page size looks right to me')], 'The page size looks right to me'],
  ])('%s starts the hypotheses, which are told of it', async (_, turns, told) => {
    const box = await makeBug();
    box.model.on(ROLES.hypothesizer, answer({ hypotheses: [RIGHT] }));
    box.diagnoseWell();
    box.model.on(ROLES.fixer, ...turns, MEND, CHANGED);
    const run = await box.fix('--quick', '--host', 'codex');
    expect([run.status, agentSteps(run)]).toEqual([
      'fixed',
      ['fix-quick', 'hypothesize-1', 'check-h1', 'localize', 'fix-1'],
    ]);
    expect(box.model.seen(ROLES.hypothesizer)[0].brief).toContain(told);
    expect(box.model.seen(ROLES.checker)[0].brief).not.toContain('# Output');
    expect(box.model.seen(ROLES.fixer).at(-1).text.split('# Diagnosis')[0].split('# Failing command').at(-1)).toContain(
      `4| ${BUGGY}`,
    );
  });

  test('edits in a reply are made by code; one that misses is sent back, and one that still fails gets another try', async () => {
    const box = await makeBug();
    const replace = (old, text) =>
      answer({ outcome: 'changed', summary: 'End later.', edits: [{ file: SOURCE, line: 4, old, new: text }] });
    box.model.on(ROLES.fixer, replace('const stop', ''), replace('- 1;', '- 2;'), replace(BUGGY, MENDED));
    const run = await box.fix('--quick', '--host', 'codex');
    expect([run.status, agentSteps(run)]).toEqual(['fixed', ['fix-quick', 'fix-quick-2']]);
    expect(run.change.diff).toContain(`-${BUGGY}\n+${MENDED}`);
    expect(box.model.requests.map(({ text }) => text)).toEqual([
      expect.any(String),
      expect.stringContaining('is not in that file'),
      expect.stringContaining('rejected attempt quick (still_failing)'),
    ]);
    expect(box.read(SOURCE)).toContain(BUGGY);
  });

  test('a fixer that gives up ends the run, and nothing is stored', async () => {
    const box = await makeBug();
    box.model.on(ROLES.fixer, fixer('no_code_fix', 'The test asks for the wrong page.'));
    const run = await box.fix('--quick', '--host', 'codex');
    expect(run).toMatchObject({ status: 'no_code_fix', reason: expect.stringContaining('the wrong page') });
    expect((await box.json(['status'])).total_incidents).toBe(0);
  });
});

describe('diagnosis', () => {
  const start = async (box, ...args) => {
    const { run_id } = await box.json(['fix', '--in-host', ...args]);
    return {
      run_id,
      submit: (step, reply) => box.json(['submit', run_id, step, '--reply', JSON.stringify(reply)]),
      brief: (step) => box.read(`.claude/memory/runs/${run_id}/briefs/${step}.md`),
    };
  };

  test("a checker judges from its experiment's values, may ask for one more, and the cause starts a fix", async () => {
    const box = await makeBug();
    const { run_id, submit, brief } = await start(box, '--cmd', COMMAND, '--diagnose');
    const misplaced = { logpoints: [{ file: SOURCE, line: 400, expression: null }], script: null };
    const refused = await submit('hypothesize-1', { hypotheses: [{ ...RIGHT, experiment: misplaced }] });
    expect(refused.waiting_for[0].prompt).toContain('not 400');
    expect(brief('hypothesize-1')).toMatch(/# Observed in the failing test[\s\S]*1\. paginate[\s\S]*pageSize = 3/);
    const logpoints = [
      { file: SOURCE, line: 5, expression: "start + ' to ' + end" },
      { file: 'package.json', line: 1, expression: null },
    ];
    await submit('hypothesize-1', {
      hypotheses: [{ ...RIGHT, experiment: { ...script('one.js', 'paginate([7, 8], 1, 2)'), logpoints } }],
    });
    expect(brief('check-h1')).toMatch(/package.json:1 was not set[\s\S]*0 to 2[\s\S]*seen \[ 7 \]/);
    const unsure = { evidence: 'One size is not enough', verdict: 'inconclusive' };
    await submit('check-h1', { ...unsure, experiment: script('two.js', 'paginate([7, 8], 1, 1).length') });
    expect(brief('check-h1-2')).toMatch(/seen \[ 7 \][\s\S]*seen 0[\s\S]*No further experiment/);
    const supported = { evidence: 'Each page is one short', verdict: 'supported', cause: CAUSE };
    expect(await submit('check-h1-2', supported)).toMatchObject({
      status: 'diagnosed',
      diagnosis: { location: `${SOURCE}:4`, supported_hypothesis_id: 'h1' },
      timeline: expect.arrayContaining([expect.objectContaining({ id: 'localize', by: 'code' })]),
      hypotheses: [{ verdict: 'supported' }],
    });
    expect([box.git('status', '--porcelain'), box.worktrees()]).toEqual(['', []]);

    box.model.on([ROLES.fixer, CAUSE.root_cause], MEND, CHANGED);
    const fixed = await box.json(['fix', '--quick', '--from', run_id, '--host', 'codex']);
    expect([fixed.command, agentSteps(fixed)]).toEqual([COMMAND, ['fix-quick']]);
  });

  test('with experiments switched off no script is run, and a hypothesizer may give up', async () => {
    const box = await makeBug({ '.claude/dejabug.json': { agents: { experiments: false } } });
    const { submit } = await start(box, 'Pages are short', '--diagnose');
    const run = await submit('hypothesize-1', { hypotheses: [{ ...WRONG, experiment: script('one.js', '1') }] });
    expect(run.timeline.map(({ id }) => id)).not.toContain('experiment-h1');
    await submit('check-h1', { evidence: 'It is a number', verdict: 'refuted' });
    expect(await submit('hypothesize-2', { hypotheses: [], gave_up: 'The input is not shown' })).toMatchObject({
      status: 'no_code_fix',
      reason: expect.stringContaining('The input is not shown'),
    });
  });

  test('the fixer sends a run back, and a cause that the patch contradicts is not stored', async () => {
    const box = await makeBug();
    const elsewhere = { ...CAUSE, root_cause: 'The manifest names no page size', file: 'package.json', line: 1 };
    box.model.always(ROLES.hypothesizer, answer({ hypotheses: [RIGHT] }));
    box.model.always(ROLES.localizer, answer(elsewhere));
    box.diagnoseWell();
    box.model.on(ROLES.fixer, fixer('needs_diagnosis', 'No code reads the manifest'), MEND, CHANGED);
    const run = await box.fix('--host', 'codex');
    expect(agentSteps(run).slice(3)).toEqual(['fix-1', 'hypothesize-2', 'check-h2', 'localize-2', 'fix-2']);
    expect(box.model.seen(ROLES.localizer)[1].brief).toContain('No code reads the manifest');
    expect(run.notes).toContainEqual(expect.stringContaining('not package.json, so this cause was not stored'));
    const { root_cause } = await box.json(['detail', run.incident_id]);
    expect(root_cause).toMatchObject({ file: SOURCE, description: 'End the slice at start + pageSize.' });
  });
});

describe('the suite', () => {
  test('one that cannot run stops the run before any agent, and resume takes a corrected suite and setup', async () => {
    const box = await makeBug();
    const stopped = await box.fix('--quick', '--host', 'codex', '--suite', 'no-such-runner tests');
    expect(stopped).toMatchObject({ status: 'tool_error', remedy: expect.stringContaining('--suite') });
    expect(box.model.requests).toEqual([]);

    box.model.on(ROLES.fixer, MEND, CHANGED);
    const corrected = ['--suite', 'API_KEY=hunter2hunter2 node built.js', '--setup', 'echo "0" > built.js'];
    const run = await box.json(['resume', ...corrected]);
    expect(run).toMatchObject({ status: 'fixed', change: { files: [SOURCE] } });
    expect(run.checked).toContainEqual(expect.stringContaining('built.js, before any change: it passes'));
    expect((await box.run('grep', ['-r', 'hunter2', '.claude'])).code).toBe(1);
    expect((await box.cli(['resume', '--suite', 'true'])).stderr).toContain('has ended as fixed');
  });

  test('a slow one that dejabug found is stopped early, and the fixer is told to leave it', async () => {
    const box = await makeBug({
      'package.json': { scripts: { test: 'node -e "setTimeout(() => {}, 60000)"' } },
      '.claude/dejabug.json': { suite: { budget_seconds: 4 } },
    });
    box.model.on(ROLES.fixer, fixer('no_code_fix', 'The test asks for the wrong page.'));
    const run = await box.fix('--quick', '--host', 'codex', '--suite', 'auto');
    expect(run.checked[1]).toMatch(
      /npm test, before any change: it was stopped after [1-3] s, and the rest is left to the proof/,
    );
    expect(box.model.requests[0].brief).toContain('the rest is left to the proof');
  });

  const SHARED = 'exports.options = (own) => Object.assign(usual, own);';
  const UNSHARE = editFile('money.js', SHARED, SHARED.replace('(usual', '({}, usual'));
  const POLLUTED = {
    'money.js': `const usual = { places: 2 };\n${SHARED}\n`,
    'a.test.js': "require('./money').options({ places: 0 });",
    'b.test.js': "require('assert').strictEqual(require('./money').options({}).places, 2);",
    'c.test.js': '',
    'all.js': "require('./a.test'); require('./b.test');",
  };

  test('a test that fails only after another is fixed and proven there; an unrelated failure is not taken for it', async () => {
    const box = await makeBug(POLLUTED);
    const fix = (command) =>
      box.json(['fix', '--quick', '--host', 'codex', '--cmd', command, '--suite', 'node all.js']);
    expect(await fix('node c.test.js')).toMatchObject({ status: 'not_reproduced' });

    box.model.on([ROLES.fixer, 'This passes alone'], UNSHARE, CHANGED);
    expect(await fix('node b.test.js')).toMatchObject({
      status: 'fixed',
      command: 'node all.js',
      notes: expect.arrayContaining([expect.stringContaining('No test failed and the fix brings none')]),
    });
  });

  test('where the runner names its tests, a short command measures it, so an older failure is no obstacle', async () => {
    const tests = {
      'asks for no places': 'options({ places: 0 })',
      'has two places': 'assert.equal(options({}).places, 2)',
      'was always broken': 'assert.fail()',
    };
    const lines = Object.entries(tests).map(([name, body]) => `test('${name}', () => void ${body});`);
    const head = "const [test, assert, { options }] = ['node:test', 'node:assert', './money'].map(require);";
    const box = await makeBug({ 'money.js': POLLUTED['money.js'], 'money.test.js': [head, ...lines].join('\n') });
    box.model.on(ROLES.fixer, UNSHARE, CHANGED);
    const commands = [
      '--cmd',
      'node --test --test-name-pattern two money.test.js',
      '--suite',
      'node --test money.test.js',
    ];
    const run = await box.json(['fix', '--quick', '--host', 'codex', ...commands]);
    expect(run).toMatchObject({ status: 'fixed', why: { polluters: ['asks for no places'] } });
  });
});

test('a failure that is luck gets enough runs in its proof', async () => {
  const box = await makeBug();
  const counter = JSON.stringify(path.join(box.root, 'count'));
  const fails = `const fs = require('fs'); fs.appendFileSync(${counter}, 'x'); if (fs.statSync(${counter}).size % 2) throw new Error('Unlucky');`;
  box.write({ 'luck.js': fails });
  box.model.on(ROLES.fixer, addFile('other.js', '0;'), CHANGED);
  const run = await box.json(['fix', '--quick', '--host', 'codex', '--cmd', 'node luck.js', '--max-tokens', '1']);
  expect(run.notes).toContainEqual(expect.stringContaining('fails only sometimes'));
  expect(run.lanes[0].status).toMatch(/flaky|still_failing/);
  expect(run.proof.before.runs).toBeGreaterThan(1);
});
