import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { TRACES } from '../evidence/traces/support.js';
import { answer, httpError, tool } from '../support/model.js';
import { ROOT } from '../support/sandbox.js';
import { followCli, subagent } from './main-agent.js';
import { BUGGY, CAUSE, MENDED, makeBug, ROLES, SOURCE, TEST } from './support.js';

const assessor = (domain) => new RegExp(`You are the ${domain} assessor`, 'i');
const cause = (text, confidence, file, line) => ({
  cause: text,
  confidence,
  evidence: [{ file, line, shows: 'the comparison' }],
  check: `Look whether ${text}`,
  action: 'Mend it',
});
const reply = (...causes) => ({
  classification: 'other',
  summary: "Read the user's path",
  causes,
  related_incidents: ['INC_MADE_UP'],
});

test('/assess runs its subagents in parallel from a trace, with no permission prompt', async () => {
  const box = await makeBug({ 'my trace.har': fs.readFileSync(path.join(TRACES, 'browser.har')) });
  const { model } = box;
  const symptom = '--force saving fails';
  const log = `it's "broken" $(touch made) in C:\\ with password=hunter2hunter2`;
  // Neither replies until both have been started.
  const arrived = new Set();
  let release = () => {};
  const both = new Promise((resolve) => {
    release = resolve;
  });
  const meet = (domain, value) => async (request) => {
    if (arrived.add(domain).size === 2) release();
    await both;
    return subagent(() => value)(request);
  };
  model.always(assessor('api'), meet('api', reply(cause('the bound is exclusive', 0.8, SOURCE, 4))));
  model.always(assessor('performance'), meet('performance', reply()));
  const fill = (line, [attached]) =>
    `${line.replace('SYMPTOM', symptom)} --trace "my trace.har" --evidence "${JSON.parse(attached).file}"`;
  model.on('dejabug chooses the assessors', tool('mcp__plugin_dejabug_dejabug__attach', { text: log }));
  model.always('dejabug chooses the assessors', followCli(fill));

  const args = ['-p', '--output-format', 'json', '--plugin-dir', ROOT];
  const result = JSON.parse((await box.claude(args, { input: `/assess ${symptom} my trace.har` })).stdout);
  expect(result).toMatchObject({
    result: expect.stringContaining(`the bound is exclusive\n      At: ${SOURCE}:4`),
    permission_denials: [],
  });
  expect(result.result.match(/^ +(?:- )?Check\b/gm)).toHaveLength(1);
  expect(await box.json(['inspect'])).toMatchObject({ flow: 'assess', status: 'diagnosed', title: symptom });
  const last = model.seen(assessor('api')).at(-1);
  expect(last.text).toContain('PUT /api/save: HTTP 503');
  expect(last.text).toContain(log.replace('hunter2hunter2', '[REDACTED]'));
  expect(last.tools.filter((name) => /^(?:Bash|Edit|Write)$/.test(name))).toEqual([]);
  expect(model.requests.some(({ text }) => text.includes('FAKE-SECRET'))).toBe(false);
  expect(box.git('status', '--porcelain')).toBe('');
});

test('one assessor failing leaves the others, citations are checked, and the causes start a fix', async () => {
  const box = await makeBug();
  const { model } = box;
  const earlier = {
    symptom: 'Highest account id refused on signup',
    root_cause: 'A SQL constraint was too tight',
    fix: 'Widen it',
  };
  const { ids } = await box.json(['store', '-'], { input: JSON.stringify(earlier) });
  const invented = cause('a trigger rejects it', 0.9, SOURCE, 400);
  model.always(assessor('database'), answer({ ...reply(invented), related_incidents: [...ids, 'INC_MADE_UP'] }));
  model.always(assessor('api'), answer(reply(cause('the bound is exclusive', 0.6, path.join(box.app, SOURCE), 4))));
  model.always(assessor('frontend'), httpError(400));

  const run = await box.json([
    'assess',
    'the highest id is refused',
    '--domain',
    'database,api,frontend',
    '--host',
    'codex',
  ]);
  expect(run).toMatchObject({
    status: 'diagnosed',
    hypotheses: [{ text: 'the bound is exclusive', location: `${SOURCE}:4` }, { text: 'a trigger rejects it' }],
    state: { causes: [{ related_incidents: [] }, { evidence: [], related_incidents: ids }] },
    notes: [expect.stringMatching(/has lines 1 to \d+, not 400/), expect.stringContaining('frontend assessor failed')],
  });
  expect(model.seen(assessor('database'))[0].brief).toContain(earlier.root_cause);

  model.always(ROLES.checker, answer({ evidence: 'It is off by one', verdict: 'supported' }));
  model.always(ROLES.localizer, answer(CAUSE));
  const trace = path.join(TRACES, 'otlp.pb');
  const fix = await box.json(['fix', '--from', run.run_id, '--trace', trace, '--diagnose', '--host', 'codex']);
  expect(fix).toMatchObject({
    status: 'diagnosed',
    title: 'the highest id is refused',
    failure: { error_type: 'TypeError' },
  });
  expect(fix.hypotheses.map(({ text }) => text)).toEqual([
    `the bound is exclusive (${SOURCE}:4)`,
    'a trigger rejects it',
  ]);
  expect(box.calls('hypothesizer')).toBe(0);
  expect(model.seen(ROLES.checker)[0].brief).toContain('7× SELECT * FROM authors');

  // The command that an assessment offers runs as it is printed.
  const [, offered] = /fix one: .* (fix .*)/.exec((await box.cli(['inspect', run.run_id])).stdout);
  const edits = [{ file: SOURCE, line: 4, old: BUGGY, new: MENDED }];
  model.on(ROLES.fixer, answer({ outcome: 'changed', summary: 'End later.', edits }));
  const fixed = await box.json([...offered.split(' '), '--host', 'codex']);
  expect(fixed).toMatchObject({ status: 'fixed', command: expect.stringContaining(TEST) });
});

test('when every assessor fails the run can be resumed, and when none finds a cause the general one is asked', async () => {
  const box = await makeBug();
  box.model.always(assessor('database'), httpError(400));
  expect(await box.json(['assess', 'a deadlock', '--host', 'codex'])).toMatchObject({ status: 'tool_error' });
  box.model.reset();
  box.model.always(assessor('database'), answer(reply()));
  box.model.always(assessor('general'), answer(reply(cause('the bound is exclusive', 0.8, SOURCE, 4))));
  expect(await box.json(['resume'])).toMatchObject({
    status: 'diagnosed',
    checked: ["database: Read the user's path", "general: Read the user's path"],
    hypotheses: [{ lane: 'general' }],
  });
});
