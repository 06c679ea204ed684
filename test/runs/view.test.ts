import { expect, test } from 'vitest';
import { formatDuration } from '../../src/runs/view/format.js';
import { renderFrame } from '../../src/runs/view/live.js';

const usage = { input_tokens: 12_300, output_tokens: 400, cost_usd: 0.5, agent_calls: 2 };
const step = (lane, title, detail = '') => ({
  id: title,
  title,
  lane,
  by: 'claude',
  status: 'done',
  started_at: 0,
  duration_ms: 900,
  detail,
});
const view = {
  run_id: 'sample-1',
  flow: 'sample',
  title: '分页 loses \u001b[2Jan item\u001b]0;title\u0007',
  status: 'running',
  elapsed_ms: 61_000,
  usage,
  phases: [{ name: 'work', status: 'running' }],
  hypotheses: [{ id: 'h1', text: 'long '.repeat(100), verdict: 'refuted' }],
  lanes: [
    { id: 'a', title: 'Track A', status: 'CONTINUE' },
    { id: 'b', title: 'Track B', status: 'READY' },
  ],
  timeline: [
    step('a', 'A1', 'two\nlines'),
    step('b', 'B1'),
    ...Array.from({ length: 40 }, (_, n) => step(undefined, `Step ${n}`)),
  ],
};

test.each([
  [100, 30],
  [40, 10],
  [24, 4],
])('a frame fits %i columns and %i rows, and stored text stays text', (columns, rows) => {
  const lines = renderFrame(view, { columns, rows, hasColour: false });
  expect(lines.length).toBeLessThan(rows);
  expect(Math.max(...lines.map((line) => line.replace(/[分页]/g, '..').length))).toBeLessThan(columns);
  expect(lines.join('')).not.toMatch(/[\u0000-\u001f]/);
  expect(lines.at(-1)).toMatch(/^running {2}1m01s/);
});

test('lanes that run at once stand side by side', () => {
  const frame = renderFrame(view, { columns: 100, rows: 30, hasColour: false }).join('\n');
  expect(frame).toMatch(/^Track A CONTINUE +│ Track B READY *\n✓ A1 .*two lines +│ ✓ B1/m);
  expect(frame).toContain('12.3k tokens in, 400 out, $0.50');
});

test('durations read at a glance', () => {
  expect([40, 9960, 59_600, 3_725_000].map(formatDuration)).toEqual(['0.0s', '10s', '1m00s', '1h02m']);
});
