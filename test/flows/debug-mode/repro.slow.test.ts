import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { noteHostPrompt } from '../../../src/system/consent.js';
import { answer, editFile } from '../../support/model.js';
import { makeSandbox, ROOT } from '../../support/sandbox.js';
import { BUGGY, MENDED, SOURCE } from '../support.js';
import { PROBE, RIGHT_SUM, SCRIPT, SHOP, WRONG_SUM } from './page.js';
import { ASSESSOR, assessment, iteration, JUDGE, MEND, makeRace, report, until, verdict } from './support.js';

const SHORT = { 'track-a': ['codex', 'codex'], 'track-b': ['codex', 'codex'], assessor: 'codex', judge: 'codex' };

test('AUTO: a script must be seen to fail, is frozen, and is replaced only by the assessor', async () => {
  const box = await makeRace({ settings: SHORT });
  const { model } = box;
  const check = (size) =>
    `if (require('./${SOURCE}').paginate([1, 2, 3], 1, 2).length !== ${size}) throw new Error('bad page');\n`;
  const scripted = (file, content) =>
    assessment({
      mode: 'AUTO',
      command: `node ${file}`,
      script: { file, content },
      failure_sign: 'Error: bad page',
      suite: 'node --test',
    });
  model.on(
    [ASSESSOR, 'A track disputes this'],
    answer({ reason: 'A page has two', replacement: scripted('right.js', check(2)) }),
  );
  model.on(ASSESSOR, answer(scripted('typo.js', 'nonsense();')), answer(scripted('wrong.js', check(5))));
  model.on(iteration('a', 1), editFile('wrong.js', check(5).trim(), '// gone'), report('READY_FOR_FIX'));
  model.on(iteration('a', 2), report('NEEDS_MORE_WORK'));
  model.on(iteration('b', 1), MEND, report('READY_FOR_FIX', { dispute: 'No page of two has five items' }));
  model.on(JUDGE, answer(verdict('track-b')));

  const run = await box.debug('run', 'Pages are short');
  expect(run).toMatchObject({
    status: 'fixed',
    change: { files: ['right.js', SOURCE] },
    lanes: [{ status: 'still_failing' }, { status: 'proven' }],
    notes: expect.arrayContaining([expect.stringContaining('replaced by node right.js')]),
  });
  expect((await box.json(['detail', run.incident_id])).proof.suite).toBe('node --test');
  expect(run.checked).toContainEqual(expect.stringContaining('counts as its regression test'));
  expect(model.seen([ASSESSOR, 'It fails without printing'])).toHaveLength(1);
  expect(model.seen(iteration('a', 2))[0].brief).toContain('has been put back');
});

test('SEMI_AUTO: a real page in Chromium, with probes collected and a port for each track', async () => {
  const box = await makeRace({ files: SHOP, settings: SHORT });
  const { model } = box;
  const script = { file: 'cart.repro.cjs', content: SCRIPT };
  model.on(
    ASSESSOR,
    answer(assessment({ mode: 'SEMI_AUTO', command: 'node server.js', script, failure_sign: 'The total is 12' })),
  );
  model.on(iteration('a', 1), editFile('cart.js', WRONG_SUM, `${WRONG_SUM}\n${PROBE}`), report('CONTINUE'));
  model.on(iteration('a', 2), editFile('cart.js', WRONG_SUM, RIGHT_SUM), report('READY_FOR_FIX'));
  model.on(iteration('b', 1), report('CONTINUE'));
  model.on(iteration('b', 2), report('GIVE_UP'));
  model.on(JUDGE, answer(verdict('track-a')));

  const run = await box.debug('run', 'One and two make twelve', '--apply');
  expect(run).toMatchObject({
    status: 'fixed',
    state: { repro: { mode: 'SEMI_AUTO' } },
    applied: ['cart.js', script.file],
  });
  expect(box.read('cart.js')).toBe(SHOP['cart.js'].replace(WRONG_SUM, RIGHT_SUM));
  const [a, b] = ['a', 'b'].map((track) => model.seen(iteration(track, 2))[0].brief.split('# Progress of this')[1]);
  expect(a).toContain('"data":{"type":"string"}');
  expect(b).not.toContain('"type":"string"');
  expect(/port (\d+)/.exec(a)[1]).not.toBe(/port (\d+)/.exec(b)[1]);
  expect((await box.json(['detail', run.incident_id])).proof.command).toMatch(/^dejabug debug-mode browse/);
  expect((await box.json(['recheck', '--yes'])).results).toMatchObject([{ status: 'holds' }]);
  await box.expectNothingLeft();
});

test("a browser script gets the project's own Playwright, and a server that never starts is no reproduction", async () => {
  const script = SCRIPT.replace("page.click('button')", "page.getByRole('button').click()");
  const box = makeSandbox({
    ...SHOP,
    'cart.js': SHOP['cart.js'].replace(WRONG_SUM, `${RIGHT_SUM}\n${PROBE}`),
    'repro.cjs': script,
  });
  fs.mkdirSync(path.join(box.app, 'node_modules'));
  fs.symlinkSync(path.join(ROOT, 'node_modules/playwright-core'), path.join(box.app, 'node_modules/playwright-core'));
  const browse = (serve) => box.cli(['debug-mode', 'browse', 'repro.cjs', '--serve', serve]);
  expect(await browse('node server.js')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('{"type":"number"}'),
  });
  expect(await browse('node absent.js')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Cannot find module'),
  });
});

test('MANUAL: the run waits for the user, goes on with the probes, and stores no proof', async () => {
  const box = await makeRace({ settings: SHORT });
  const { model } = box;
  const command = `node -e "require('./${SOURCE}').paginate([1, 2, 3], 1, 2)"`;
  model.on(ASSESSOR, answer(assessment({ mode: 'MANUAL', command, steps: ['Count the items on page one'] })));
  const probe = ({ brief }) => /fetch\('http.*/.exec(brief)[0].replace('{ value }', '{ end }');
  model.on(
    iteration('a', 1),
    (request) => editFile(SOURCE, BUGGY, `${BUGGY}\n  ${probe(request)}`),
    report('READY_FOR_FIX'),
  );
  model.on(iteration('a', 2), MEND, report('READY_FOR_FIX'));
  model.on(iteration('b', 1), report('CONTINUE'));
  model.on(JUDGE, answer(verdict('track-a')));

  const { run_id, status, waiting_for } = await box.debug('run', 'Pages are short', '--apply');
  expect([status, waiting_for[0].question]).toEqual([
    'waiting',
    expect.stringContaining('2. Count the items on page one'),
  ]);
  const reply = (step, text) => box.cli(['submit', run_id, step, '--reply', text, '--timeout', '0.1']);
  expect((await box.debug('try', 'track-a')).probes).toBe(1);
  expect((await reply('track-a-1-try', 'maybe')).stderr).toContain('must begin with fixed, broken or skip');
  await reply('track-b-1-try', 'skip');
  await reply('track-a-1-try', 'broken: only one item');
  await until(async () => (await box.debug('inspect')).waiting_for.some(({ step }) => step === 'track-a-2-try'));
  expect(model.seen(iteration('a', 2))[0].brief).toMatch(
    /"data":\{"end":1\}[\s\S]*only one item[\s\S]*Signal: NEEDS_MORE_WORK/,
  );
  const last = ['submit', run_id, 'track-a-2-try', '--reply', 'fixed', '--from-user', '--timeout', '0.1'];
  noteHostPrompt(box.context, `dejabug ${last.join(' ')}`);
  await box.cli(last, { env: { CLAUDECODE: '1' } });

  const run = await box.debug('wait');
  expect([run.status, run.proof]).toEqual(['confirmed', undefined]);
  const incident = await box.json(['detail', run.incident_id]);
  expect([incident.proof, incident.verification.confirmed_by]).toEqual([undefined, 'user']);
  expect(box.read(SOURCE)).toContain(`${MENDED}\n  return`);
  await box.expectNothingLeft();
});
