import { expect, test } from 'vitest';
import { judgeStep } from '../../../src/flows/debug-mode/judge.js';

test('identical patches go to a child, which needs no relay through the main agent', () => {
  const bug = { baseline: {}, run: { input: { plan_version: 2, line_up: {} } } };
  const track = (name, diff) => ({ name, repro: {}, rounds: [{ attempt: { status: 'proven', proof: {}, diff } }] });
  const isChild = (diff) => judgeStep(bug, [track('track-a', '+a'), track('track-b', diff)], []).isChild;
  expect([isChild('+a'), isChild('+b')]).toEqual([true, false]);
});
