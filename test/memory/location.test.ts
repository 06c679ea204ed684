import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openMemory } from '../../src/memory/location.js';
import { storeIncidents } from '../../src/memory/store.js';
import { reportOutcome } from '../../src/recall/outcome.js';
import { fileHistory } from '../../src/recall/views/file-history.js';
import { listIncidents } from '../../src/recall/views/list.js';
import { CART, distinct, makeMemory } from '../support/incidents.js';
import { makeSandbox, put } from '../support/sandbox.js';

const from = (box, cwd, env = {}) => openMemory({ ...box.context, cwd, env: { ...box.env, ...env } });
const idsIn = async (memory) => (await listIncidents(memory)).incidents.map(({ id }) => id).sort();

test('a subfolder and a linked worktree recall the same incidents, and only records show in git', async () => {
  const box = await makeMemory([CART], { 'src/deep/a.js': '' });
  const linked = path.join(box.root, 'linked');
  box.git('worktree', 'add', '-q', linked);
  for (const cwd of [box.app, path.join(box.app, 'src/deep'), path.join(linked, 'src')])
    expect(await idsIn(from(box, cwd))).toEqual(box.ids);
  expect(box.git('status', '--porcelain', '-uall')).toBe(`?? .claude/memory/incidents/${box.ids[0]}.json`);
  expect(box.git('-C', linked, 'status', '--porcelain')).toBe('');
});

test('a record stored in a linked worktree can be committed there, and outlives that worktree', async () => {
  const box = await makeMemory();
  const linked = path.join(box.root, 'linked');
  box.git('worktree', 'add', '-q', linked);
  const [{ incident_id }] = await storeIncidents(from(box, linked), [CART]);
  expect(box.git('-C', linked, 'status', '--porcelain', '-uall')).toBe(
    `?? .claude/memory/incidents/${incident_id}.json`,
  );
  box.git('-C', linked, 'add', '-A');
  box.git('-C', linked, 'commit', '-qm', 'Fix');
  box.git('worktree', 'remove', '--force', linked);
  expect(await idsIn(box.memory)).toEqual([incident_id]);

  box.git('merge', '-q', 'linked');
  expect(await idsIn(box.memory)).toEqual([incident_id]);
  box.git('rm', '-q', `.claude/memory/incidents/${incident_id}.json`);
  expect(await idsIn(box.memory)).toEqual([]);
});

test('incidents and outcomes from two branches merge, and are noticed as they come and go', async () => {
  const box = await makeMemory([CART]);
  box.commit();
  const onBranch = async (name, incident, outcome) => {
    box.git('checkout', '-qb', name, 'main');
    const [id] = await box.store(incident);
    await reportOutcome(box.memory, { incident_id: box.ids[0], outcome });
    box.commit();
    return id;
  };
  const left = await onBranch('left', distinct(1, 1)[0], 'worked');
  const right = await onBranch('right', distinct(1, 2)[0], 'modified');
  expect(await idsIn(box.memory)).toEqual([box.ids[0], right].sort());
  box.git('merge', '-q', '--no-edit', 'left');
  expect(await idsIn(box.memory)).toEqual([box.ids[0], left, right].sort());
  expect(await reportOutcome(box.memory, { incident_id: box.ids[0], outcome: 'failed' })).toMatchObject({
    worked: 1,
    modified: 1,
    failed: 1,
  });
});

test("shared mode reads both home stores, and file hints use only this project's records", async () => {
  const box = await makeMemory();
  const env = { CLAUDE_MEMORY_MODE: 'shared' };
  const namesake = path.join(box.root, 'other', path.basename(box.app));
  fs.mkdirSync(namesake, { recursive: true });
  box.git('init', '-q', namesake);
  put(box.home, { '.claude-memory/incidents/INC_old.json': { symptom: 'Older store' } });
  const [{ incident_id, project }] = await storeIncidents(from(box, box.app, env), [CART]);

  expect(project).toBe('my app');
  expect(fs.readdirSync(path.join(box.home, '.claude-code-debugger/incidents'))).toEqual([`${incident_id}.json`]);
  expect(await idsIn(from(box, namesake, env))).toEqual([incident_id, 'INC_old']);
  expect((await fileHistory(from(box, box.app, env), 'src/cart.js')).incidents).toHaveLength(1);
  expect((await fileHistory(from(box, namesake, env), 'src/cart.js')).incidents).toEqual([]);
  expect(await idsIn(box.memory)).toEqual([]);

  await box.store(CART);
  expect(await idsIn(from(box, namesake))).toEqual([]);
});

test('CLAUDE_MEMORY_PATH wins in either mode, and a wrong mode is refused', async () => {
  const box = await makeMemory();
  expect(from(box, box.app, { CLAUDE_MEMORY_PATH: '~/bugs', CLAUDE_MEMORY_MODE: 'shared' }).roots).toEqual([
    path.join(box.home, 'bugs'),
  ]);
  expect(() => from(box, box.app, { CLAUDE_MEMORY_MODE: 'global' })).toThrow('CLAUDE_MEMORY_MODE is "global"');
});

test('an empty .git folder above a project is no repository', () => {
  const box = makeSandbox({}, { git: false });
  fs.mkdirSync(path.join(box.root, '.git'));
  expect(from(box, box.app).project).toEqual({ root: box.app });
});
