import { expect, test } from 'vitest';
import { answer, httpError } from '../../support/model.js';
import { makeSandbox, put } from '../../support/sandbox.js';
import { ASSESSOR, assessment, BUILDER, makeRace, SURVEY } from './support.js';

test('two runs at once keep their own worktrees and archives, even after git has pruned', async () => {
  const box = makeSandbox({ 'app.js': 'old\n' });
  box.write({ 'app.js': 'uncommitted\n' });
  const runs = await Promise.all([0, 1].map(() => box.json(['debug-mode', 'init', '.'])));
  box.git('gc', '--quiet', '--prune=now');
  for (const { run_id, tracks } of runs) put(tracks['track-a'].worktree, { 'app.js': run_id });
  const { worktree } = runs[0].tracks['track-a'];
  expect((await box.json(['debug-mode', 'diff', 'track-a'], { cwd: worktree })).run_id).toBe(runs[0].run_id);

  for (const [index, { run_id }] of runs.entries()) {
    const { branches, other_open_runs } = await box.json(['debug-mode', 'cleanup', '--run', run_id]);
    expect(box.git('show', `${branches[0]}:app.js`)).toBe(run_id);
    expect(other_open_runs).toEqual(runs.slice(index + 1).map((run) => run.run_id));
  }
  expect(box.git('for-each-ref', 'refs/dejabug')).toBe('');
});

test('the other host stands in for the context builder, and no track starts without a reproduction', async () => {
  const box = await makeRace({ settings: { context_builder: 'claude', assessor: 'codex' } });
  box.model.reset();
  box.model.always(({ host }) => host === 'claude', httpError(400, 'Your credit balance is too low.'));
  box.model.always(BUILDER, answer(SURVEY));
  box.model.always(ASSESSOR, answer(assessment({ mode: 'AUTO', command: 'node --version', failure_sign: 'short' })));
  box.write({
    'app.har': {
      log: {
        entries: [{ time: 5, request: { method: 'GET', url: 'http://127.0.0.1/pages' }, response: { status: 500 } }],
      },
    },
  });

  const run = await box.debug('run', '--trace', 'app.har');
  expect(run).toMatchObject({
    status: 'not_reproduced',
    lanes: [],
    notes: [expect.stringContaining('Codex stood in')],
  });
  expect(box.model.seen([ASSESSOR, '/pages'])).toHaveLength(3);
  await box.expectNothingLeft();
});
