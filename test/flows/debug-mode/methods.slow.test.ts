import { expect, test } from 'vitest';
import { answer, editFile, shell } from '../../support/model.js';
import { BUGGY, MENDED, SOURCE, TEST } from '../support.js';
import { ASSESSOR, assessment, iteration, JUDGE, makeRace, report, verdict } from './support.js';

const PROBE = `  require('fs').appendFileSync(process.env.DEJABUG_PROBE_LOG, JSON.stringify({ hypothesis: 'H1', data: 'end=' + end }) + '\\n'); // [DEBUG_AGENT]`;

test('on one host the tracks have different methods, one may give up, and the judge sees values from before the fix', async () => {
  const box = await makeRace({ hosts: ['claude'] });
  const { model } = box;
  box.write({ 'src/tax.js': 'exports.rate = 0.5;\n' });
  model.on(
    iteration('a', 1),
    editFile(SOURCE, BUGGY, `${BUGGY}\n${PROBE}`),
    shell(`node ${TEST}`),
    editFile(SOURCE, BUGGY, MENDED),
    report('READY_FOR_FIX'),
  );
  model.on(iteration('b', 1), report('GIVE_UP', { cause: null, summary: 'No change explains it.' }));
  model.on(JUDGE, answer(verdict('track-a')));
  const run = await box.debug('run', 'Pages are short', '--cmd', `node ${TEST}`);
  expect(run).toMatchObject({ status: 'fixed', lanes: [{ status: 'proven' }, { status: 'gave_up' }] });

  const [a, b] = ['a', 'b'].map((track) => model.seen(iteration(track, 1))[0].brief);
  expect([a, b].map((brief) => /# Your method: (.+)/.exec(brief)[1])).toEqual([
    'back from the values',
    'forward from the changes',
  ]);
  expect([a, b].map((brief) => brief.includes('+exports.rate'))).toEqual([false, true]);
  const [judge] = model.seen(JUDGE);
  expect(judge.brief).toMatch(
    /own runs, oldest first\. Later ones may follow its edits:\n> .*end=2.*\n> .*end=5.*\n\n[\s\S]*\nProbes in that run, after all its edits:\n> .*end=3/,
  );
  expect(judge.brief).toMatch(/warnings on track-a\n<data>\nWarning: No wider suite ran/);
});

test('when a test fails for another reason, the ending says what the patch mends, and no judge is called', async () => {
  const files = { 'test/other.test.js': "require('node:test')('needs colour', () => { throw new Error('none'); });\n" };
  const box = await makeRace({ files, hosts: ['claude'] });
  const { model } = box;
  const probed = `${MENDED} console.log(end); // [DEBUG_AGENT]`;
  model.on(iteration('a', 1), editFile(SOURCE, BUGGY, MENDED), report('READY_FOR_FIX'));
  model.on(iteration('b', 1), editFile(SOURCE, BUGGY, probed), report('READY_FOR_FIX'));
  model.on(iteration('a', 2), report('GIVE_UP'));
  model.on(iteration('b', 2), editFile(SOURCE, probed, MENDED), report('GIVE_UP'));
  const { stdout } = await box.cli(['debug-mode', 'run', '--cmd', 'node --test']);
  expect(stdout).toMatch(/^all fixes rejected: .*\n.*which mends ".+" but not "needs colour"\. .*narrow the command/);
  expect(stdout).toMatch(/Read the tracks with `node .*cli\.js"? inspect debug-mode-\d+-/);
  expect(stdout).toContain('Track A, 2 iterations, still_failing');
  // Its rejection was for a probe that it has since removed.
  expect(stdout).toContain('Track B, 2 iterations. It gave up');
  expect(model.seen(JUDGE)).toEqual([]);
});

test('an assessor that gives up starts no track', async () => {
  const box = await makeRace({ hosts: ['codex'] });
  box.model.on(ASSESSOR, answer(assessment({ mode: 'AUTO', gave_up: 'The app is in another repository.' })));
  expect(await box.debug('run', 'The app crashes')).toMatchObject({
    status: 'not_reproduced',
    reason: expect.stringContaining('another repository'),
    lanes: [],
  });
});
