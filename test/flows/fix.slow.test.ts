import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { addFile, answer, editFile, shell } from '../support/model.js';
import {
  ASSERTION,
  BUGGY,
  CAUSE,
  CHANGED,
  COMMAND,
  HONEST_FIX,
  MENDED,
  makeBug,
  PROJECT,
  RIGHT,
  ROLES,
  SOURCE,
  TEST,
  WRONG,
} from './support.js';

test.each(['claude', 'codex'])('%s takes a bug from red to a stored proof, which fixes it next time', async (host) => {
  const box = await makeBug();
  box.diagnoseWell();
  box.model.on(ROLES.fixer, ...HONEST_FIX);
  const run = await box.fix('--host', host);
  expect(run).toMatchObject({
    status: 'fixed',
    diagnosis: { location: 'src/paginate.js:4' },
    usage: { agent_calls: 5 },
    notes: [],
  });
  expect(new Set(box.model.requests.map((request) => request.host))).toEqual(new Set([host]));
  expect(JSON.stringify(box.model.seen(ROLES.localizer)[0].schema)).toContain('"enum":["h1"]');
  expect(box.model.seen(ROLES.hypothesizer)[0].brief).toMatch(/kind: assertion_failure[\s\S]*\n4\| +const end/);
  expect(box.read(SOURCE)).toContain(BUGGY);
  expect([box.worktrees(), box.survivors()]).toEqual([[], []]);

  expect(await box.json(['state'])).toMatchObject({
    repo_path: box.app,
    failing_test_cmd: COMMAND,
    symptoms: { exit_code: 1 },
    hypotheses: [{ id: 'h1', ...RIGHT }, { id: 'h2' }],
    check_results: [{ hypothesis_id: 'h1', verdict: 'supported' }, { verdict: 'refuted' }],
    verification_status: 'passed',
    verification_output: expect.stringContaining('pass 4'),
  });
  const incident = await box.json(['detail', run.incident_id]);
  expect(incident).toMatchObject({
    ruled_out: [WRONG.text],
    proof: { command: COMMAND },
    root_cause: { file: SOURCE },
  });

  expect((await box.json(['apply'])).files).toEqual([SOURCE, 'test/single.test.js']);
  expect(box.read(SOURCE)).toContain(MENDED);
  expect(box.git('diff', '--cached')).toBe('');
  if (host === 'codex') return;

  box.write(PROJECT);
  fs.rmSync(path.join(box.app, 'test/single.test.js'));
  const again = await box.fix('--apply');
  expect(again).toMatchObject({ status: 'fixed', incident_id: run.incident_id, usage: { agent_calls: 0 } });
  expect(again.timeline.find(({ id }) => id === 'outcome').detail).toBe('worked');
  expect(box.read(SOURCE)).toContain(MENDED);
});

describe('a model that cannot be trusted', () => {
  test('lies, edits the test and lies again: each reason goes back, and nothing is stored', async () => {
    const box = await makeBug();
    box.diagnoseWell();
    const loosen = editFile(TEST, ASSERTION, ASSERTION.replace(", 'c'", ''));
    box.model.on(ROLES.fixer, CHANGED, loosen, CHANGED, shell(COMMAND), CHANGED);
    const { code, stdout } = await box.cli(['fix', '--cmd', COMMAND, '--apply']);
    expect(code).toBe(1);
    expect(stdout).toContain('rejected all 3 fixes (still_failing, tests_changed, still_failing)');
    expect(stdout).toContain(`h2 refuted: ${WRONG.text}`);
    expect(box.model.requests.at(-1).brief).toContain('rejected attempt 2 (tests_changed)');
    expect(box.git('status', '--porcelain')).toBe('');
    expect((await box.cli(['apply'])).stderr).toContain('no accepted change');
  });

  test('cites a line that does not exist, and one checker returns junk', async () => {
    const box = await makeBug();
    box.model.always([ROLES.checker, WRONG.text], 'junk');
    box.model.on(ROLES.localizer, answer({ ...CAUSE, line: 400 }));
    box.diagnoseWell();
    const run = await box.diagnose('--host', 'codex');
    expect(run).toMatchObject({ status: 'diagnosed', diagnosis: { location: 'src/paginate.js:4' } });
    expect(run.hypotheses.map(({ verdict }) => verdict)).toEqual(['supported', 'inconclusive']);
    expect(box.model.requests.at(-1).brief).toContain('src/paginate.js has lines 1 to 12, not 400');
    expect(box.calls('fixer')).toBe(0);
  });
});

test('a known fix that fails is recorded so; refuted guesses lead to a second round, and inform the next run', async () => {
  const box = await makeBug({ '.claude/memory/guidance.md': '- Suspect the clock.\n' });
  const { stdout } = await box.run('node', ['--test']);
  const stale = {
    symptom: stdout,
    root_cause: 'A stale cache',
    fix: 'Clear the cache',
    verified: true,
    files_changed: [SOURCE],
  };
  await box.json(['store', '-'], { input: JSON.stringify(stale) });
  box.model.on(ROLES.fixer, CHANGED);
  box.model.on(ROLES.localizer, answer({ ...CAUSE, found: 'outside_code', supported_hypothesis_id: null }));
  box.diagnoseWell();
  const run = await box.fix('--hypothesis', 'The moon is full');
  expect(run).toMatchObject({ status: 'no_code_fix', lanes: [{ id: 'known', status: 'still_failing' }] });
  expect(run.hypotheses.map(({ verdict }) => verdict)).toEqual(['refuted', 'supported', 'refuted']);
  expect(box.model.seen(ROLES.fixer)[0].brief).toContain('Clear the cache');

  const next = await box.fix('--max-tokens', '1');
  expect(next.lanes).toEqual([]);
  expect(next.status).toBe('out_of_budget');
  expect(box.model.requests.at(-1).brief).toMatch(
    /Ruled out by earlier runs\n<data>\n- The moon is full[\s\S]*Suspect the clock/,
  );
});

test('a bug that no test shows is proven by the test that the fix brings', async () => {
  const box = await makeBug({ [TEST]: PROJECT[TEST].replace(ASSERTION, '') });
  box.write({ 'report.log': 'page 1 lacks an order; password=hunter2hunter2' });
  box.diagnoseWell();
  box.model.on(ROLES.fixer, ...HONEST_FIX);
  const run = await box.fix('--evidence', 'report.log');
  expect(run.status).toBe('fixed');
  expect(box.model.requests[0].brief).toContain('page 1 lacks an order');
  expect((await box.run('grep', ['-r', 'hunter2', '.claude'])).code).toBe(1);

  box.write({ [SOURCE]: PROJECT[SOURCE].replace(BUGGY, '  return false;') });
  const { code, stderr } = await box.cli(['apply']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('src/paginate.js:')]);
  expect(fs.existsSync(path.join(box.app, 'test/single.test.js'))).toBe(false);
});

test.each(['claude', 'codex'])(
  'started in a subfolder, %s may mend a file above it, and sees no path of the checkout',
  async (host) => {
    const box = await makeBug();
    box.diagnoseWell();
    const inWorktree = ({ brief }) => path.join(/It runs in (.+)/.exec(brief)[1], '..', SOURCE);
    box.model.on(
      ROLES.fixer,
      (request) => editFile(inWorktree(request), BUGGY, MENDED),
      addFile('unrun.test.js', 'throw 1;'),
      CHANGED,
    );
    const run = await box.json([
      'fix',
      '--repo',
      'test',
      '--cmd',
      'node paginate.test.js',
      '--host',
      host,
      '--hypothesis',
      RIGHT.text,
    ]);
    expect(run).toMatchObject({ status: 'fixed', change: { files: [SOURCE, 'test/unrun.test.js'] } });
    expect(run.notes).toContainEqual(expect.stringContaining('does not show that the new test/unrun.test.js ran'));
    expect(box.model.seen(box.app)).toEqual([]);
    expect(box.model.seen(encodeURI(box.app))).toEqual([]);
  },
);
