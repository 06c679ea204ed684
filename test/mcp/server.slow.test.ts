import fs from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { CART, crash, distinct, makeMemory } from '../support/incidents.js';
import { makeSandbox, ROOT } from '../support/sandbox.js';

const SERVER = path.join(ROOT, 'dist/mcp.js');

/** The SDK's own client, which checks every structured result against the tool's output schema. */
async function connect(box, cwd = box.app) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [SERVER], cwd, env: box.env }));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = (name, args = {}, _meta = undefined) => client.callTool({ name, arguments: args, _meta });
  const data = async (...args) => {
    const result = await call(...args);
    expect(result.isError, result.content[0].text).toBeUndefined();
    return result.structuredContent;
  };
  return { tools, call, data };
}

test('every tool answers in its declared shape, also to overlapping calls', async () => {
  const event = {
    event_id: 'a1',
    timestamp: '2026-01-01T00:00:00Z',
    exception: { values: [{ type: 'KeyError', value: 'sku' }] },
  };
  const box = makeSandbox({ 'event.json': event });
  const { tools, call, data } = await connect(box);
  const named = (test) => tools.filter(test).map(({ name }) => name);
  expect(named(({ annotations }) => !annotations.readOnlyHint)).toEqual(['store', 'explain', 'outcome', 'attach']);
  expect(named(({ description }) => description.length > 110)).toEqual([]);

  const [{ id }] = await Promise.all(
    [CART, ...distinct(12)].flatMap((incident) => [data('store', incident), data('status')]),
  );
  expect(await data('store', CART)).toEqual({ id, is_recurrence: true });
  expect(await data('status')).toMatchObject({ total_incidents: 13 });
  const found = await call('search', { symptom: crash({ line: 40 }) });
  expect(found.content[0].text).toMatch(/^Verdict: KNOWN_FIX\n/);
  expect(found.structuredContent.matches[0]).toMatchObject({ id, fix: CART.fix });
  expect(await data('detail', { id })).toMatchObject({ standing: 'verified', record: { fix: { approach: CART.fix } } });
  expect(await data('list', { category: 'logic' })).toMatchObject({ total: 1, incidents: [{ id }] });
  expect(await data('check_file', { file: 'src/cart.js' })).toMatchObject({ incident_ids: [id] });
  expect(await data('outcome', { incident_id: id, result: 'failed' })).toEqual({ worked: 0, failed: 1, modified: 0 });
  expect((await data('trace', { file: 'event.json' })).errors).toMatchObject([{ error_type: 'KeyError' }]);

  box.write({
    '.claude/memory/patterns/PTN_A.json': { pattern_id: 'PTN_A', name: 'Leaks', solution_template: 'x '.repeat(9000) },
    '.claude/memory/incidents/INC_BAD.json': '{',
  });
  const listed = await data('patterns');
  expect(listed.patterns.find(({ id }) => id === 'PTN_A').solution.length).toBeLessThan(400);
  expect(listed.warnings.join()).toContain('INC_BAD.json');
});

test('the data of `detail` says that a fix was reverted, as its text does', async () => {
  const [buggy, mended] = ['return products[id].price;', 'return products[id]?.price ?? 0;'];
  const patch = `diff --git a/src/cart.js b/src/cart.js\n--- a/src/cart.js\n+++ b/src/cart.js\n@@ -1 +1 @@\n-${buggy}\n+${mended}\n`;
  const box = await makeMemory([{ ...CART, patch }], { 'src/cart.js': `${buggy}\n` });
  const { content, structuredContent } = await (await connect(box)).call('detail', { id: box.ids[0] });
  expect(structuredContent.notes).toEqual([expect.stringContaining('This fix was reverted')]);
  expect(content[0].text).toContain(structuredContent.notes[0]);
});

test("started in the plugin's folder, it takes the project from the call, and never that folder", async () => {
  const box = makeSandbox();
  const { call, data } = await connect(box, ROOT);
  expect((await call('store', CART)).content[0].text).toContain('did not say which project');
  expect((await call('store', { ...CART, project: path.join(ROOT, 'dist') })).isError).toBe(true);
  expect((await call('status', { project: 'my app' })).content[0].text).toContain('not the absolute path');
  await data('store', CART, { 'x-codex-turn-metadata': { workspaces: { [box.app]: {} } } });
  expect(await data('status', { project: box.app })).toMatchObject({ total_incidents: 1 });
  expect(fs.existsSync(path.join(ROOT, '.claude/memory'))).toBe(false);
});

test('bad requests cost only themselves, and the server ends with its input', async () => {
  const box = makeSandbox();
  const request = (id, name, args) =>
    JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: args } });
  const lines = [
    'not json',
    '[]',
    request(1, 'nothing', {}),
    request(2, 'search', { symptom: 7 }),
    request(3, 'detail', { id: '../../secret' }),
    request(4, 'outcome', { incident_id: 'INC_NONE', result: 'worked' }),
    request(5, 'trace', { file: 'missing.json' }),
    request(6, 'status', { padding: 'x'.repeat(11_000_000) }),
    request(7, 'store', CART),
    request(8, 'status'),
  ];
  const { stdout, code } = await box.run(process.execPath, [SERVER], { input: `${lines.join('\n')}\n` });
  const replies = stdout
    .trim()
    .split('\n')
    .map(JSON.parse)
    .filter(({ id }) => id !== null)
    .sort((a, b) => a.id - b.id);
  expect(replies.map(({ result }) => result.isError ?? false)).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(replies[1].result.content[0].text).toContain('symptom');
  expect(code).toBe(0);
});

test('schemas name no dialect, and a line that is no request gets an error and costs nothing else', async () => {
  const box = makeSandbox({}, { git: false });
  const input = ['{"id": 1, oops', '[]', '{"jsonrpc":"2.0","id":2,"method":"tools/list"}', ''].join('\n');
  const { stdout } = await box.run(process.execPath, [SERVER], { input });
  expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
    { id: null, error: { code: -32700 } },
    { id: null, error: { code: -32600 } },
    { id: 2, result: { tools: expect.any(Array) } },
  ]);
  // These keywords mean something else in draft-07 than in 2020-12, which is the default.
  expect(stdout).not.toMatch(/"\$schema"|"definitions"|"items":\[|"additionalItems"|"dependencies"/);
});

test('the trace tool refuses a named pipe, which the command line reads', async () => {
  const box = makeSandbox({}, { git: false });
  await box.run('mkfifo', ['pipe']);
  const { call } = await connect(box);
  expect((await call('trace', { file: 'pipe' })).content[0].text).toContain('is not a regular file');
  const event = { event_id: 'a1', timestamp: 1, exception: { values: [{ type: 'KeyError', value: 'sku' }] } };
  box.start('sh', ['-c', 'cat > pipe'], { input: JSON.stringify(event) });
  expect((await box.json(['trace', 'pipe'])).errors).toMatchObject([{ error_type: 'KeyError' }]);
});
