import { expect, test } from 'vitest';
import { openMemory } from '../../src/memory/location.js';
import { storeIncidents } from '../../src/memory/store.js';
import { statesOf } from '../../src/recall/code/patch-state.js';
import { search } from '../../src/recall/search.js';
import { loadDetail } from '../../src/recall/views/detail.js';
import { fileHistory } from '../../src/recall/views/file-history.js';
import { renderHint } from '../../src/recall/views/render.js';
import { makeSandbox } from '../support/sandbox.js';

const REPLACED = [' open();', '-use(a);', '+use(a + b);', ' close();'];
const ADDED = [' open();', '+if (!a) return;', ' use(a);'];
const REMOVED = [' open();', '-close();', ' use(a);'];

test.each([
  ['a fix that is there', REPLACED, 'open();\nuse(a + b);\nclose();', 'present'],
  ['a reformatted fix', REPLACED, '\topen()\r\n\r\n\tuse(a+b)\r\n\tclose()', 'present'],
  ['a fix whose neighbours changed', REPLACED, 'start();\nuse(a + b);\nstop();', 'elsewhere'],
  ['the old line in its place', REPLACED, 'open();\nuse(a);\nclose();', 'reverted'],
  ['the old line beside a new neighbour', REPLACED, 'open();\nuse(a);\nlog();\nclose();', 'reverted'],
  ['a later edit', REPLACED, 'open();\nuse(a + b + c);\nclose();', 'rewritten'],
  ['a later edit, with the old line elsewhere', REPLACED, 'open();\nuse(c);\nclose();\nother();\nuse(a);', 'rewritten'],
  ['a guard that was taken out', ADDED, 'open();\nuse(a);', 'reverted'],
  ['a guard that was moved', ADDED, 'if (!a) return;\nopen();\nuse(a);', 'elsewhere'],
  ['a guard that was improved', ADDED, 'open();\nif (!a || !b) return;\nuse(a);', 'rewritten'],
  ['a guard whose place only brackets mark', [' a();', ' }', '+check();', ' }'], 'b();\n}\n}', 'rewritten'],
  ['a removal that holds', REMOVED, 'open();\nuse(a);\nclose();', 'present'],
  ['a removed line that is back', REMOVED, 'open();\nclose();\nuse(a);', 'reverted'],
  ['a removed last line that is back', [' open();', '-close();'], 'open();\nclose();', 'reverted'],
  ['part of a line that is back', ['-a - b', '+a + b'], 'return a - b;', 'reverted'],
])('judges %s', (_name, lines, text, state) => expect(statesOf([{ lines }], text)).toEqual([state]));

const SYMPTOM = 'The cart total ignores the discount';
const cart = (total) => `function total(cart) {\n  const { price, discount } = cart;\n  return ${total};\n}\n`;

async function makeFix(more = {}) {
  const box = makeSandbox({ 'src/cart.js': cart('price'), 'old.js': 'gone();\n' });
  box.write({ 'src/cart.js': cart('price - discount') });
  box.git('rm', '-q', 'old.js');
  const patch = box.git('diff', 'HEAD');
  box.commit();
  const memory = openMemory(box.context);
  const [{ incident_id: id }] = await storeIncidents(memory, [
    { symptom: SYMPTOM, root_cause: 'x', fix: 'y', files_changed: ['src/cart.js', 'old.js'], patch, ...more },
  ]);
  const notes = async () => (await search(memory, SYMPTOM)).matches[0].notes;
  const hinted = async (file) => (await fileHistory(memory, file)).incidents.map((card) => card.id);
  return { box, memory, id, notes, hinted };
}

test('a match says nothing while its fix is in place, and then what became of it', async () => {
  const { box, memory, id, notes } = await makeFix();
  expect(await notes()).toEqual([]);
  box.write({ 'src/cart.js': cart('round(price - discount)') });
  expect(await notes()).toEqual([expect.stringContaining('rewritten')]);
  box.write({ 'src/cart.js': cart('price') });
  expect(await notes()).toEqual([expect.stringMatching(/^This fix was reverted.*src\/cart.js/)]);
  expect((await loadDetail(memory, id)).notes).toEqual(await notes());
  box.git('rm', '-qf', 'src/cart.js');
  expect(await notes()).toEqual([expect.stringContaining('"src/cart.js" is gone')]);
});

test('one old-looking place in a rewritten fix is no revert', async () => {
  const hunks = `@@ -1 +1,2 @@\n function total(cart) {\n+  check(cart);\n@@ -3,2 +4,2 @@\n-  return price;\n+  return net;\n }\n`;
  const { box, notes } = await makeFix({
    files_changed: ['src/cart.js'],
    patch: `diff --git a/src/cart.js b/src/cart.js\n${hunks}`,
  });
  expect(await notes()).toEqual([expect.stringContaining('rewritten')]);
  box.write({ 'src/cart.js': `function total(cart) {\n  return price;\n}\n` });
  expect(await notes()).toEqual([expect.stringMatching(/^This fix was reverted/)]);
});

test('a known failure whose fix is still in place is not answered with that fix', async () => {
  const { box, memory } = await makeFix({ verification: { status: 'verified' } });
  const hint = async () => renderHint(await search(memory, SYMPTOM));
  expect(await hint()).toContain('still in place');
  expect(await hint()).not.toContain('try that fix first');
  box.write({ 'src/cart.js': cart('price') });
  expect(await hint()).toContain('try that fix first');
});

test('matches and file hints follow committed and staged renames', async () => {
  const { box, id, notes, hinted } = await makeFix();
  expect(await hinted('basket.js')).toEqual([]);
  box.git('mv', 'src/cart.js', 'basket.js');
  box.commit();
  expect(await hinted('basket.js')).toEqual([id]);
  box.git('mv', 'basket.js', 'src/the shopping basket.js');
  box.write({ 'src/the shopping basket.js': cart('price') });
  expect(await hinted('src/the shopping basket.js')).toEqual([id]);
  expect(await notes()).toEqual([
    expect.stringContaining('This fix was reverted'),
    '"src/cart.js" was renamed to "src/the shopping basket.js".',
  ]);
});

test("another project's incident is not held against this code", async () => {
  const [theirs, mine] = [makeSandbox({}, { git: false }), makeSandbox({}, { git: false })];
  const open = ({ context }) => openMemory({ ...context, env: mine.env }, { shared: true });
  await storeIncidents(open(theirs), [{ symptom: SYMPTOM, root_cause: 'x', files_changed: ['cart.js'] }]);
  expect((await search(open(mine), SYMPTOM)).matches[0].notes).toEqual([]);
  expect((await search(open(theirs), SYMPTOM)).matches[0].notes).toHaveLength(1);
});
