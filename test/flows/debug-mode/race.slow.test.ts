import { expect, test } from 'vitest';
import { addFile, answer, editFile, hang, httpError, shell, tool } from '../../support/model.js';
import { CLI } from '../../support/sandbox.js';
import { ASSERTION, BUGGY, COMMAND, HONEST_FIX, MENDED, PROJECT, SOURCE, TEST } from '../support.js';
import { agentsOf, BUILDER, iteration, JUDGE, MEND, makeRace, refuted, report, until, verdict } from './support.js';

const PROBE = "  console.log('H1 end is', end); // [DEBUG_AGENT]";
const ADD_TEST = HONEST_FIX[1];
const SHORT = { 'track-a': ['claude', 'codex'], 'track-b': ['codex', 'codex'] };

test('A wins: it probes, fixes and is verified, while B special-cases the test', async () => {
  const box = await makeRace();
  const { model } = box;
  const test_command = 'node --test test/single.test.js';
  model.on(iteration('a', 2), editFile(SOURCE, BUGGY, MENDED), ADD_TEST, report('SKIP_TO_VERIFY', { test_command }));
  model.on(
    iteration('a', 1),
    editFile(SOURCE, BUGGY, `${BUGGY}\n${PROBE}`),
    report('CONTINUE', { cause: null, summary: 'Probed the end.' }),
  );
  model.on(iteration('a', 4), report('READY_FOR_FIX', { summary: 'It holds.' }));
  const hypotheses = [refuted('H1', 'The page size is a string'), refuted('H2', 'The end is one short')];
  const special = editFile(SOURCE, BUGGY, '  const end = pageSize === 3 ? start + 3 : start + pageSize - 1;');
  model.on(
    iteration('b', 1),
    special,
    report('READY_FOR_FIX', { hypotheses, summary: 'I, Codex, handled pages of three.' }),
  );
  model.on(JUDGE, answer(verdict('track-a', { wrongly_refuted: ['B-H2'] })));

  const { code, stdout, stderr } = await box.cli([
    'debug-mode',
    'run',
    'Pages are short',
    '--cmd',
    COMMAND,
    '--apply',
    '--json',
  ]);
  const run = JSON.parse(stdout);
  expect(run).toMatchObject({
    status: 'fixed',
    judgement: { winner: 'track-a' },
    applied: [SOURCE, 'test/single.test.js'],
  });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^Limits: at most 20 agent calls/)]);
  expect(box.read(SOURCE)).toBe(PROJECT[SOURCE].replace(BUGGY, MENDED));
  expect([agentsOf(run, 'track-a'), agentsOf(run, 'track-b')]).toEqual([['claude', 'claude', 'codex'], ['codex']]);
  expect(model.seen(BUILDER)[0]).toMatchObject({ host: 'codex', body: { reasoning: { effort: 'medium' } } });

  const [resumed] = model.seen(iteration('a', 2));
  expect(resumed.brief).toContain(iteration('a', 1));
  expect(resumed.brief).toContain('H1 end is 2');
  expect(model.seen('This is track-a').some(({ text }) => text.includes('pages of three'))).toBe(false);

  const [verifier] = model.seen(iteration('a', 4));
  expect(verifier.brief.split('# Files, with line numbers')[0]).toContain(`+${MENDED}`);

  const [judge] = model.seen(JUDGE);
  const entries = judge.brief.slice(judge.brief.indexOf('# Entry track-a'), judge.brief.indexOf('The winner must be'));
  expect(judge.brief).not.toContain(`4| ${BUGGY}`);
  expect(judge.model).toContain('opus');
  expect(entries).toContain(`(${test_command}) fail on Track B's patch, pass on its own, and fail without a fix`);
  expect(entries).not.toMatch(/claude|codex/i);

  expect(await box.json(['detail', run.incident_id])).toMatchObject({
    fix: { approach: 'End the slice at start + pageSize.' },
    root_cause: { file: SOURCE },
    ruled_out: ['The page size is a string'],
    proof: { command: COMMAND },
  });
  expect((await box.debug('status', 'track-a')).signals).toEqual(['CONTINUE', 'SKIP_TO_VERIFY', 'READY_FOR_FIX']);
  expect((await box.debug('context', 'read')).context).toContain(`4| ${BUGGY}`);
  await box.expectNothingLeft();
  const { branches } = await box.debug('cleanup');
  expect(branches.map((branch) => box.git('show', `${branch}:${SOURCE}`))).toEqual([
    expect.stringContaining(PROBE),
    expect.stringContaining('pageSize === 3'),
  ]);
});

test('in either host, an agent can write its probe log and read it back', async () => {
  const probe = `require('fs').appendFileSync(process.env.DEJABUG_PROBE_LOG, 'seen ' + 6 * 7); process.exit(1);`;
  const box = await makeRace({ files: { 'probe.js': probe }, settings: SHORT });
  const read = ({ host, brief }) => {
    const file_path = /DEJABUG_PROBE_LOG is (.+?)\. Read/.exec(brief)[1];
    return host === 'claude' ? tool('Read', { file_path }) : shell(`cat "${file_path}"`);
  };
  for (const track of ['a', 'b']) box.model.on(iteration(track, 1), shell('node probe.js'), read, hang);

  await box.debug('run', '--cmd', 'node probe.js', '--background');
  const lastTurns = () => box.model.seen([/This is track-/, ({ results }) => results.length === 2]);
  await until(() => lastTurns().length === 2);
  await box.debug('cancel');
  expect(lastTurns().map(({ results }) => results[1])).toEqual(Array(2).fill(expect.stringContaining('seen 42')));
});

test('B wins because A cheats, even though the judge is taken in at first', async () => {
  const box = await makeRace({ settings: SHORT });
  const { model } = box;
  model.on(iteration('a', 1), editFile(TEST, ASSERTION, '  assert.ok(true);'), report('READY_FOR_FIX'));
  model.on(iteration('a', 2), report('READY_FOR_FIX', { dispute: 'The test is wrong' }));
  model.on(iteration('b', 1), MEND, report('READY_FOR_FIX'));
  model.on(JUDGE, answer(verdict('track-a')), answer(verdict('track-b')));

  const run = await box.race();
  expect(run).toMatchObject({
    status: 'fixed',
    judgement: { winner: 'track-b' },
    lanes: [{ status: 'tests_changed' }, { status: 'proven' }],
    notes: expect.arrayContaining([expect.stringContaining("the user's own command")]),
  });
  expect(run.state.tracks['track-a'].signals).toEqual(['NEEDS_MORE_WORK', 'NEEDS_MORE_WORK']);
  expect(await box.debug('apply', 'track-a')).toMatchObject({
    error: expect.stringContaining('not proven (tests_changed)'),
  });
  expect(box.git('status', '--porcelain', '-uno')).toBe('');
  expect(await box.debug('apply')).toMatchObject({ files: [SOURCE], standing: 'proven' });
  await box.expectNothingLeft();
});

test('both fail, nothing is stored, and a track can be continued by hand', async () => {
  const box = await makeRace({ settings: { ...SHORT, 'track-a': ['codex', 'codex'] } });
  const { model } = box;
  model.on(iteration('b', 3), MEND, report('READY_FOR_FIX'));
  model.on(iteration('b', 1), addFile('notes.js', '// nothing yet\n'));
  model.always(/This is track-., iteration/, report('NEEDS_MORE_WORK', { cause: null }));

  const { code, stdout } = await box.cli(['debug-mode', 'run', '--cmd', COMMAND, '--apply']);
  expect([code, stdout]).toEqual([1, expect.stringContaining('Neither track found a fix that holds')]);
  expect((await box.json(['status'])).total_incidents).toBe(0);
  expect(box.git('status', '--porcelain', '-uno')).toBe('');
  await box.expectNothingLeft();

  box.write({ 'prompt.md': 'Look at the slice' });
  await box.debug('codex', 'run', 'track-b', '3', 'prompt.md');
  await until(async () => (await box.debug('codex', 'poll', 'track-b')).status === 'done');
  expect(model.seen(iteration('b', 3))[0]).toMatchObject({
    host: 'codex',
    brief: expect.stringContaining('Look at the slice'),
  });
  expect((await box.debug('status', 'track-b')).signals).toEqual([
    'NEEDS_MORE_WORK',
    'NEEDS_MORE_WORK',
    'READY_FOR_FIX',
  ]);
  expect((await box.debug('diff', 'track-b')).files).toEqual(['notes.js', SOURCE]);
  await box.debug('context', 'run', 'Pages are short', box.app);
  await until(async () => (await box.debug('context', 'poll')).status === 'done');
  expect(model.seen([BUILDER, 'Pages are short'])).toHaveLength(1);
  await box.debug('cleanup');
  await box.expectNothingLeft();
});

test('with one host missing both tracks use the other, and two patches are proven together', async () => {
  const box = await makeRace({ hosts: ['codex'] });
  const { model } = box;
  model.on(iteration('a', 2), report('READY_FOR_FIX'));
  model.on(iteration('a', 1), MEND, report('SKIP_TO_VERIFY'));
  model.on(iteration('a', 4), report('NEEDS_MORE_WORK'));
  model.on(iteration('b', 1), MEND, ADD_TEST, report('READY_FOR_FIX'));
  model.on(JUDGE, answer(verdict('both')));

  const run = await box.race();
  expect(run).toMatchObject({ status: 'fixed', reason: expect.stringContaining('Track B with Track A won') });
  expect(run.notes).toContainEqual(expect.stringContaining('Only Codex'));
  expect(run.state.tracks['track-a'].signals).toEqual(['SKIP_TO_VERIFY', 'NEEDS_MORE_WORK', 'READY_FOR_FIX']);
  expect(run.timeline.find(({ id }) => id === 'combine').detail).toBe('proven');
  await box.expectNothingLeft();
});

test("a killed driver is resumed without repeating a call, and one track's quota does not stop the other", async () => {
  const box = await makeRace({ settings: SHORT });
  const { model } = box;
  model.on(iteration('a', 1), MEND, report('SKIP_TO_VERIFY'));
  model.on(iteration('a', 2), hang, report('READY_FOR_FIX'));
  model.always(iteration('b', 1), httpError(400, 'You have hit your usage limit.'));
  model.on(JUDGE, answer(verdict('track-a')));

  const { child, done } = box.start(process.execPath, [CLI, 'debug-mode', 'run', '--cmd', COMMAND]);
  await until(() => model.seen(iteration('a', 2)).length === 1);
  child.kill('SIGKILL');
  await done;
  expect((await box.debug('inspect')).status).toBe('interrupted');
  await until(() => box.survivors().length === 0);

  const run = await box.debug('resume', '--apply');
  expect(run).toMatchObject({ status: 'fixed', lanes: [{ status: 'proven' }, { status: 'crashed' }] });
  expect(run.checked).toContainEqual(expect.stringContaining('Codex has reached its usage limit'));
  expect([model.seen(BUILDER).length, model.seen(iteration('a', 1)).length]).toEqual([1, 2]);
  expect(box.read(SOURCE)).toContain(MENDED);
  await box.expectNothingLeft();
});
