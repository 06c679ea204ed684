import { expect, test } from 'vitest';
import { recordOutcome } from '../../src/memory/outcomes.js';
import { readOverview } from '../../src/report/overview.js';
import { renderReport } from '../../src/report/report.js';
import { CART, makeMemory } from '../support/incidents.js';

test("an incident's summary says how far its fix can be trusted", async () => {
  const { memory, ids } = await makeMemory([{ ...CART, ruled_out: ['A stale cache'] }], { 'src/cart.js': '' });
  const summary = await renderReport(memory, ids[0], 'md');
  expect(summary).toMatch(/^## Checkout crashes for a removed product\n\n\*\*Cause:\*\* Removed products/);
  expect(summary).toContain('**Proof:** none; the fix is reported verified.');
  expect(summary).toContain('**Ruled out**\n\n- A stale cache');
});

test('stored text adds no HTML, link, mention or fence to a summary', async () => {
  const { memory, ids } = await makeMemory([
    {
      symptom: '<img src=x> \u001b[31m**loud**',
      root_cause: '![a](b) see https://example.invalid/a and @team in #12\n# heading',
      fix: 'Call `trim()` on it',
      patch: '+```\n+<script>',
    },
  ]);
  const summary = await renderReport(memory, ids[0], 'md');
  expect(summary).toContain('## &lt;img src=x&gt; \\*\\*loud\\*\\*\n');
  expect(summary).toContain('\\!\\[a\\](b) see `https://example.invalid/a` and `@team` in `#12` \\# heading\n');
  expect(summary).toContain('Call `trim()` on it');
  expect(summary).toContain('````diff\n+```\n+<script>\n````');
});

test("a derived pattern's summary leads with its cause, and gives its success and its incidents' titles", async () => {
  const crashes = ['cart', 'wish list', 'order'].map((name) => ({ ...CART, symptom: `The ${name} crashes` }));
  const { memory } = await makeMemory(crashes);
  const [{ view }] = (await readOverview(memory)).patterns;
  const summary = await renderReport(memory, view.id, 'md');
  expect(summary.split(CART.root_cause)).toEqual(['## ', expect.stringContaining('100% success in 3 uses')]);
  for (const { symptom } of crashes) expect(summary).toMatch(new RegExp(`^- INC\\S+ ${symptom}$`, 'm'));
});

test('an empty memory gets a page, and an unknown subject an error', async () => {
  const { memory } = await makeMemory();
  expect(await renderReport(memory, undefined, 'html')).toMatch(
    /The memory is empty[\s\S]*class="command">.* mine --days 365 --store</,
  );
  await expect(renderReport(memory, 'PTN_none', 'md')).rejects.toThrow('There is no PTN_none');
  await expect(renderReport(memory, 'INC_none', 'md')).rejects.toThrow('There is no INC_none');
  await expect(renderReport(memory, 'latest', 'html')).rejects.toThrow('There is no run yet');
});

test('a bug that was stored twice is recurring, with or without a stack trace', async () => {
  const frameless = {
    symptom: 'Error: connect ECONNREFUSED 127.0.0.1:5432',
    root_cause: 'No database',
    fix: 'Start it',
  };
  const { memory, ids } = await makeMemory([frameless, { ...frameless, fix: 'Wait for it' }, CART]);
  expect((await readOverview(memory)).recurring).toMatchObject([
    { times: 2, ids: expect.arrayContaining(ids.slice(0, 2)) },
  ]);
  await recordOutcome(memory, { incident_id: ids[2], outcome: 'recurred' });
  expect((await readOverview(memory)).recurring.map(({ ids }) => ids.length).sort()).toEqual([1, 2]);
});

test("hot files are those of `status`, and a shared memory's name their project", async () => {
  const old = { ...CART, symptom: 'An old crash', timestamp: Date.parse('2001-01-01') };
  const box = await makeMemory([CART, { ...CART, symptom: 'Totals are off' }, old]);
  const { hotFiles } = await readOverview(box.memory);
  expect(hotFiles.map(({ file, ids }) => [file, ids.length])).toEqual((await box.json(['status'])).hot_files);

  await box.json(['store', '--shared', '-'], { input: JSON.stringify(CART) });
  const { stdout } = await box.cli(['report', '--shared', '--format', 'md'], { cwd: box.env.TMPDIR });
  expect(stdout).toContain('- `src/cart.js` in my app: 1');
  expect(stdout).toContain('(reported verified, my app)');
});

test('only a report is overwritten unasked', async () => {
  const box = await makeMemory([CART], { 'README.md': '## Ours\n' });
  const refusal = await box.cli(['report', '--out', 'README.md']);
  expect(refusal).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect(box.read('README.md')).toBe('## Ours\n');
  for (const [subject, out] of [
    [[], 'a.md'],
    [box.ids, 'a.md'],
    [[], 'a.md'],
    [[], 'a.html'],
    [[], 'a.html'],
  ])
    expect(await box.cli(['report', ...subject, '--out', out])).toMatchObject({ code: 0 });
  await box.cli(['report', '--out', 'README.md', '--force']);
  expect(box.read('README.md')).toContain('## Bugs in');
});
