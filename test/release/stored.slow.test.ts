import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, MENDED, SOURCE } from '../flows/support.js';
import { crash } from '../support/incidents.js';
import { playAgents } from './script.js';
import { restore } from './support.js';

const recordsIn = ({ files }, folder) =>
  Object.entries(files).flatMap(([file, text]) =>
    file.startsWith(`my app/.claude/memory/${folder}/`) && file.endsWith('.json') ? JSON.parse(text) : [],
  );

test('a released store opens whole: incidents, a proof, a draft, a pattern, an outcome and a trace', async () => {
  const box = await restore('store');
  const [incidents, [draft], [pattern]] = ['incidents', 'drafts', 'patterns'].map((folder) => recordsIn(box, folder));
  const { total_incidents, total_patterns, proven } = box.printed.status;
  expect(await box.json(['status'])).toMatchObject({ total_incidents, total_patterns, proven, damaged: [] });
  for (const record of [...incidents, draft])
    expect(await box.json(['detail', record.incident_id])).toMatchObject(record);
  expect(await box.json(['detail', pattern.pattern_id])).toMatchObject(pattern);

  const { trace_id, incident_ids, errors, slow, repeated } = box.printed.trace;
  const withoutRecall = errors.map(({ recall, ...error }) => error);
  expect(await box.json(['traces', 'show', trace_id])).toMatchObject({
    incident_ids,
    errors: withoutRecall,
    slow,
    repeated,
  });

  const [cart] = incident_ids;
  expect(await box.json(['search', crash()])).toMatchObject({ verdict: 'KNOWN_FIX', matches: { 0: { id: cart } } });
  expect(await box.json(['outcome', cart, 'worked'])).toMatchObject({ worked: 2 });
  expect(await box.json(['recheck', '--yes'])).toMatchObject({
    commands: [{ command: COMMAND }],
    results: [{ status: 'holds' }],
  });
  expect(await box.json(['explain', draft.incident_id, '--cause', 'A guest has no profile'])).toMatchObject({
    standing: 'verified',
  });
});

test('a released install is taken out by its receipt', async () => {
  const box = await restore('install');
  expect(box.git('status', '--porcelain')).toContain('.claude/dejabug/');
  expect((await box.cli(['uninstall', '--yes'])).code).toBe(0);
  expect(box.git('status', '--porcelain')).toBe('');
});

const FLOWS = ['fix', 'assess', 'debug-mode', 'debug-mode-manual'];

const finishedSteps = ({ timeline }) => timeline.filter(({ status }) => status === 'done').map(({ id }) => id);

/** A run's log, replayed today, must tell what it told the release. Wording and durations may differ. */
async function expectSameView(box) {
  const { run_id, flow, title, status, hypotheses, change, proof, judgement, incident_id } = box.printed;
  const view = await box.json(['inspect', run_id]);
  const facts = { flow, title, status, hypotheses, change, proof, judgement, incident_id };
  expect(view).toMatchObject(JSON.parse(JSON.stringify(facts)));
  expect(finishedSteps(view)).toEqual(finishedSteps(box.printed));
  expect(view.waiting_for.map(({ step }) => step)).toEqual(box.printed.waiting_for.map(({ step }) => step));
}

test.each(FLOWS)('a finished %s run is shown as it was, and none of its step ids has changed', async (flow) => {
  const box = await restore(`${flow}-finished`);
  await expectSameView(box);

  // Without its ending, the log is planned again. A step whose id had changed would be run a second time.
  const log = path.join(box.app, '.claude/memory/runs', box.printed.run_id, 'events.jsonl');
  const lines = fs.readFileSync(log, 'utf8').split('\n');
  const ending = lines.findLastIndex((line) => line.includes('"type":"run_ended"'));
  fs.writeFileSync(log, `${lines.slice(0, ending).join('\n')}\n{"at":0,"type":"driver_left"}\n`);
  const resumed = await box.json(['resume']);
  expect(resumed.status).toBe(box.printed.status);
  expect(finishedSteps(resumed)).toEqual(finishedSteps(box.printed));
  expect(box.model.requests).toEqual([]);
});

test.each([
  ['fix', 'fixed'],
  ['assess', 'diagnosed'],
  ['debug-mode', 'fixed'],
])('a waiting %s run is resumed to its end', async (flow, status) => {
  const box = await restore(`${flow}-waiting`);
  await expectSameView(box);
  playAgents(box.model);
  const run = await box.json(['resume', '--host', 'codex', '--apply']);
  expect(run.status, run.reason).toBe(status);
  expect(box.read(SOURCE).includes(MENDED)).toBe(status === 'fixed');
  const { events } = await box.json(['inspect', '--events']);
  for (const id of finishedSteps(box.printed))
    expect(
      events.filter(({ type, step }) => type === 'step_finished' && step === id),
      id,
    ).toHaveLength(1);
});

test("a debug-mode run that waits for the user's own check takes the answer, and ends", async () => {
  const box = await restore('debug-mode-manual-waiting');
  await expectSameView(box);
  playAgents(box.model);
  const run = await box.json(['submit', box.printed.run_id, 'track-a-1-try', '--reply', 'fixed']);
  expect(run.status, run.reason).toBe('confirmed');
});

test('a session driven by hand keeps both worktrees, and is applied and cleaned up', async () => {
  const box = await restore('by-hand-waiting');
  await expectSameView(box);
  const debug = (...args) => box.json(['debug-mode', ...args]);
  expect((await debug('status', 'track-a')).signals).toEqual(['READY_FOR_FIX']);
  expect((await debug('codex', 'poll', 'track-b')).status).toBe('done');
  expect((await debug('context', 'read')).context).toContain('paginate slices the items');
  expect((await debug('diff', 'track-b')).files).toEqual([SOURCE]);
  expect((await debug('apply', 'track-a')).files).toEqual([SOURCE]);
  expect(box.read(SOURCE)).toContain(MENDED);
  expect((await debug('cleanup')).branches).toHaveLength(2);
  expect((await box.json(['inspect'])).status).toBe('closed');
});

test('a closed session driven by hand is shown as it was, with its tracks', async () => {
  const box = await restore('by-hand-finished');
  await expectSameView(box);
  expect((await box.json(['debug-mode', 'diff', 'track-a'])).diff).toContain(`+${MENDED}`);
});
