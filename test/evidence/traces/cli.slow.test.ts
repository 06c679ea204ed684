import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeSandbox } from '../../support/sandbox.js';
import { TRACES } from './support.js';

const fixture = (name) => path.join(TRACES, name);

async function projectWithIncident() {
  const box = makeSandbox({
    'src/orders.js': fs.readFileSync(fixture('orders.js')),
    'main.js': "require('./src/orders').total({});\n",
  });
  const { stderr } = await box.run('node', ['main.js']);
  const incident = {
    symptom: `Empty orders crash\n${stderr}`,
    root_cause: 'A draft has no lines',
    fix: 'Default lines to []',
    verified: true,
  };
  const { ids } = await box.json(['store', '-'], { input: JSON.stringify(incident) });
  return { box, id: ids[0] };
}

test("a deployed app's error is recalled as the incident that was stored from a terminal", async () => {
  const { box, id } = await projectWithIncident();
  const { errors } = await box.json(['trace', '-'], { input: fs.readFileSync(fixture('otlp.pb')) });
  expect(errors[0]).toMatchObject({ operation: 'total', recall: { verdict: 'KNOWN_FIX', matches: [{ id }] } });
  expect(errors[0].frames[0]).toMatchObject({ file: 'src/orders.js', line: 2, in_project: true });
  expect(errors.slice(1).map(({ recall }) => recall.verdict)).not.toContain('KNOWN_FIX');
  expect((await box.cli(['trace', fixture('sentry.envelope')])).stdout).toContain(`KNOWN_FIX ${id}`);
});

test('a trace is stored once and without secrets, linked, listed and forgotten', async () => {
  const { box, id } = await projectWithIncident();
  const { trace_id } = await box.json(['trace', fixture('playwright.zip'), '--store']);
  expect(box.read(`.claude/memory/traces/${trace_id}.json`)).not.toContain('FAKE-SECRET');
  expect(await box.cli(['traces', 'link', trace_id, 'INC_NONE'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('INC_NONE'),
  });
  await box.cli(['trace', fixture('playwright.zip'), '--incident', id]);
  expect((await box.json(['traces'])).traces).toMatchObject([{ trace_id, incident_ids: [id] }]);
  expect((await box.cli(['traces', 'show', trace_id])).stdout).toContain('6× GET /api/items/{id}');
  expect((await box.cli(['detail', id])).stdout).toContain(`traces show ${trace_id}`);
  await box.cli(['traces', 'forget', trace_id]);
  expect(fs.readdirSync(path.join(box.app, '.claude/memory/traces'))).toEqual([]);
});
