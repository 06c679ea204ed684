import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkPrivacy } from '../../src/install/doctor/project.js';
import { replayablePatch } from '../../src/memory/incident.js';
import { loadIncident } from '../../src/memory/load.js';
import { storeIncidents } from '../../src/memory/store.js';
import { verify } from '../../src/proof/verify.js';
import { renderReport } from '../../src/report/report.js';
import { BUGGY, FIXED, SCRIPT } from '../proof/projects.js';
import { CART, makeMemory } from '../support/incidents.js';

const PRIVATE = 'Jane Roe owes 1200 for the heron contract';
const diffOf = (file, line = PRIVATE) =>
  `diff --git a/${file} b/${file}\n--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@\n-old\n+${line}\n`;
const CART_DIFF = diffOf('src/cart.js', 'return item?.price;');
const CHECKOUT = {
  '.gitignore': 'local.json\n',
  '.gitattributes': 'deals.js filter=git-crypt diff=git-crypt\n',
  '.env.production': '',
  '.env.example': '',
  'deals.js': '',
  'local.json': '',
  'src/cart.js': '',
};
const RUNS = { runs: 1, failures: 0 };
const proofOf = (patch) => ({
  command: 'npm test',
  commit: null,
  before: { ...RUNS, failures: 1 },
  after: RUNS,
  test_changes_accepted: false,
  patch,
  proven_at: 1,
});

test.each([
  ['.env.production', 'credentials'],
  ['deals.js', 'encrypted'],
  ['local.json', 'ignored'],
  ['customers.csv', 'untracked'],
  ['../elsewhere.js', 'outside'],
])('the content of %s stays out of a record, and of the output that quotes it, as %s', async (file, reason) => {
  const incident = { ...CART, symptom: `Totals are off\nexpected ${PRIVATE}`, patch: CART_DIFF + diffOf(file) };
  const { memory, ids, read } = await makeMemory([incident], CHECKOUT);
  expect(read(`.claude/memory/incidents/${ids[0]}.json`)).not.toContain('Jane');
  expect(loadIncident(memory, ids[0])).toMatchObject({ patch: CART_DIFF, left_out: [{ file, reason }] });
});

test.each(['.env.example', 'src/new.js', 'test/new.test.js'])('the content of %s is kept', async (file) => {
  const { memory, ids } = await makeMemory([{ ...CART, patch: diffOf(file) }], CHECKOUT);
  expect(loadIncident(memory, ids[0]).patch).toBe(diffOf(file));
});

test('a proof keeps the untracked files that it needs, and names the others', async () => {
  const box = await makeMemory([], SCRIPT);
  box.write({
    'calc.js': BUGGY.replace('(a, b) => a - b', "require('./plus.js')"),
    'plus.js': 'module.exports = (a, b) => a + b;\n',
    'scratch.js': `// ${PRIVATE}\n`,
    'customers.csv': PRIVATE,
    'signing.p12': Buffer.from([0, 1, 2]),
  });
  const { incident } = await verify(box.context, { command: 'node check.js', account: { cause: 'It subtracted' } });
  const stored = loadIncident(box.memory, incident.id);
  expect(stored.files_changed).toEqual(['calc.js', 'plus.js']);
  expect(stored.proof.left_out.map(({ file }) => file).sort()).toEqual(['customers.csv', 'scratch.js', 'signing.p12']);
  expect(JSON.stringify(stored)).not.toMatch(/Jane|binary patch/);
  expect(replayablePatch(stored)).toContain('+module.exports = (a, b) => a + b;');
});

test.each([
  ['redacted', diffOf('src/cart.js', 'const apiKey = "Zx81kQpLm402VbnTr77YwAc9";'), 'Secrets were redacted'],
  ['lacking a file of the fix', CART_DIFF + diffOf('deals.js'), 'Left out: deals.js'],
])('a patch that is %s says so, and is not replayed', async (_, patch, note) => {
  const { memory, cli } = await makeMemory([], CHECKOUT);
  const [stored] = await storeIncidents(memory, [CART], { proof: proofOf(patch) });
  expect(replayablePatch(stored)).toBeUndefined();
  expect((await cli(['detail', stored.incident_id])).stdout).toContain(note);
});

test('doctor finds what an older record holds, reports omit it, and scrub removes it only when told to', async () => {
  const box = await makeMemory([], { ...CHECKOUT, 'calc.js': FIXED });
  const file = '.claude/memory/incidents/INC_old.json';
  const symptom = 'Login fails\nmysql -u root -pZx81kQpLm402 shop';
  const proof = proofOf(CART_DIFF + diffOf('customers.csv'));
  box.write({ [file]: { ...CART, incident_id: 'INC_old', format_version: 1, symptom, proof, ticket: 7 } });
  const before = box.read(file);
  expect(await checkPrivacy(box.memory)).toMatchObject([{ status: 'warning', remedy: expect.stringMatching(/scrub/) }]);
  for (const subject of ['INC_old', undefined])
    expect(await renderReport(box.memory, subject, 'html')).not.toMatch(/Jane|Zx81/);

  const shown = (await box.cli(['scrub', '--dry-run'])).stdout;
  expect(shown).toContain('remove the content of customers.csv');
  expect(shown).toContain('redact: mysql -u root -p[REDACTED]');
  expect((await box.cli(['scrub'])).code).not.toBe(0);
  expect(box.read(file)).toBe(before);

  expect(await box.json(['scrub', '--yes'])).toMatchObject({ scrubbed: ['INC_old'] });
  expect(JSON.parse(box.read(file))).toMatchObject({ ticket: 7, proof: { patch: CART_DIFF, command: 'npm test' } });
  const store = box.memory.root;
  for (const name of fs.readdirSync(store, { recursive: true }).map((name) => path.join(store, name)))
    if (fs.statSync(name).isFile()) expect(fs.readFileSync(name, 'latin1')).not.toMatch(/Jane|Zx81/);
  expect(await checkPrivacy(box.memory)).toMatchObject([{ status: 'ok' }]);
});
