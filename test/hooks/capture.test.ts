import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { explainIncident } from '../../src/memory/explain.js';
import { loadOutcomes } from '../../src/memory/outcomes.js';
import { storeIncidents } from '../../src/memory/store.js';
import { remember } from '../../src/recall/remember.js';
import { search } from '../../src/recall/search.js';
import { CAUSE, MENDED, makeConversations } from './capture-support.js';

test('keeps a draft out of git, asks once, and trusts it only with a cause', async () => {
  const { box, memory, crash, converse, incidents } = makeConversations();
  const { fix, pass } = converse('one');
  const request = await fix();
  const [draft] = incidents();
  expect(draft).toMatchObject({ files_changed: ['user.js'], commands: ['node check.js'], source: { kind: 'capture' } });
  expect(draft.patch).toContain(`+${MENDED}`);
  expect(request).toContain(`verify ${draft.incident_id} --suite auto --cause`);
  expect(await pass()).toBe('');
  expect(box.git('status', '--porcelain')).toBe('');
  expect((await search(memory, crash)).verdict).toBe('LIKELY_MATCH');

  expect((await box.cli(['explain', draft.incident_id, '--cause', '…'])).code).toBe(2);
  const input = `${CAUSE}\nFix: Fall back to "guest"`;
  expect(await box.json(['explain', draft.incident_id], { input })).toMatchObject({ standing: 'verified' });
  expect(await search(memory, crash)).toMatchObject({
    verdict: 'KNOWN_FIX',
    matches: [{ cause: CAUSE, fix: 'Fall back to "guest"' }],
  });
  expect(box.git('status', '--porcelain', '-uall')).toBe(`?? .claude/memory/incidents/${draft.incident_id}.json`);
});

test('counts a recurrence once, with no twin and no second request', async () => {
  const { memory, crash, converse, incidents } = makeConversations();
  await storeIncidents(memory, [
    { symptom: crash, root_cause: CAUSE, fix: 'Guard it', verified: true, timestamp: 1e12 },
  ]);
  expect(await converse('two').fix()).toBe('');
  expect(await remember(memory, { symptom: crash, root_cause: CAUSE })).toMatchObject({ isRecurrence: true });
  expect(incidents()).toHaveLength(1);
  expect(loadOutcomes(memory)).toMatchObject([{ outcome: 'recurred' }]);
});

test.each([
  ['the same failure', (crash) => ({ symptom: crash })],
  ['the same file', () => ({ symptom: 'The page crashes for guests', files_changed: ['user.js'] })],
  [
    'the error in passing',
    () => ({ symptom: "Guests get a TypeError, cannot read properties of undefined (reading 'name')" }),
  ],
])('a record that is stored next and names %s completes the draft', async (_name, told) => {
  const { memory, crash, converse, incidents } = makeConversations();
  await converse('one').fix();
  await storeIncidents(memory, [{ ...told(crash), root_cause: CAUSE, fix: 'Guard it' }]);
  expect(incidents()).toMatchObject([{ patch: expect.stringContaining(MENDED), root_cause: { description: CAUSE } }]);
  expect((await search(memory, crash)).verdict).toBe('KNOWN_FIX');
});

test('a record of another bug leaves the draft alone', async () => {
  const { memory, converse, incidents } = makeConversations();
  await converse('one').fix();
  await storeIncidents(memory, [{ symptom: 'Mail is sent twice', root_cause: 'Two schedulers', fix: 'A lock' }]);
  expect(
    incidents()
      .map(({ verification }) => verification.status)
      .sort(),
  ).toEqual(['partial', 'unverified']);
});

test('an explained fix that is then reported again has not recurred', async () => {
  const { memory, crash, converse, incidents } = makeConversations();
  await converse('one').fix();
  await explainIncident(memory, incidents()[0].incident_id, { cause: CAUSE });
  expect(await remember(memory, { symptom: crash, root_cause: CAUSE })).toMatchObject({ isRecurrence: false });
  expect([incidents().length, loadOutcomes(memory).length]).toEqual([1, 0]);
});

test('asks nothing of an agent that stored the fix before it ran the command again', async () => {
  const { memory, converse, incidents } = makeConversations();
  const { fail, edit, pass } = converse('one');
  await fail();
  await edit();
  await storeIncidents(memory, [{ symptom: 'The page crashes for guests', root_cause: CAUSE, fix: 'Guard it' }]);
  expect(await pass()).toBe('');
  expect([incidents().length, loadOutcomes(memory).length]).toEqual([1, 0]);
});

test('sees an edit that no tool made, and writes nothing for a pass with no edit', async () => {
  const { box, memory, converse, incidents } = makeConversations();
  const { fail, pass } = converse('one');
  await fail();
  expect(await pass()).toBe('');
  expect(fs.existsSync(memory.root)).toBe(false);
  await fail();
  box.write({ 'user.js': `${MENDED}\n` });
  fs.utimesSync(path.join(box.app, 'user.js'), new Date(), new Date(Date.now() + 1000));
  expect(await pass()).toContain('verify INC_');
  expect(incidents()[0].patch).toContain(`+${MENDED}`);
});

test('without an exit code, takes no run that repeats the failure for a pass', async () => {
  const { converse, incidents } = makeConversations();
  const { fail, edit, pass } = converse('one');
  await fail('the greeting came out empty');
  await edit();
  expect(await pass('the greeting came out empty')).toBe('');
  expect(incidents()).toEqual([]);
  expect(await pass('ok')).toContain('verify INC_');
});

test('makes one draft and one request when two installations both fire', async () => {
  const { memory, converse, incidents } = makeConversations();
  const { fail, edit, pass } = converse('one');
  for (const step of [fail, fail, edit, edit]) await step();
  expect((await Promise.all([pass(), pass()])).filter(Boolean)).toHaveLength(1);
  expect([incidents().length, loadOutcomes(memory).length]).toEqual([1, 0]);
});

test('writes no secret anywhere', async () => {
  const { crash, converse, everythingWritten } = makeConversations();
  const { fail, edit, pass } = converse('one');
  await fail(`${crash}postgres://app:hunter2hunter2@db/app`);
  await edit('.env', '', 'SALT=hunter2hunter2');
  await edit(
    'user.js',
    'x',
    `const key = \`-----BEGIN PRIVATE KEY-----\n${'MIIEhunter2QK'.repeat(5)}\n-----END PRIVATE KEY-----\`;`,
  );
  expect(await pass()).toContain('verify INC_');
  expect(everythingWritten()).not.toContain('hunter2');
});

test('can be switched off', async () => {
  const { converse, incidents } = makeConversations();
  expect(await converse('one', { DEJABUG_HOOKS_OFF: 'capture' }).fix()).toBe('');
  expect(incidents()).toEqual([]);
});
