import { expect, test } from 'vitest';
import { describeFailure } from '../../src/failure/parse.js';
import { readGuidance } from '../../src/flows/evolve/guidance.js';
import { acceptGuidance, proposeGuidance } from '../../src/flows/evolve/propose.js';
import { createFixRun } from '../../src/flows/fix/start.js';
import { openMemory } from '../../src/memory/location.js';
import { appendEvent } from '../../src/runs/log.js';
import { makeSandbox } from '../support/sandbox.js';
import { CAUSE, RIGHT, WRONG } from './support.js';

const GUIDANCE = '.claude/memory/guidance.md';
const COUNT = { runs: 1, failures: 1 };

/** Logs a run in which the right hypothesis came second, and the first fix cheated. */
function logRun(memory, status = 'fixed') {
  const run = createFixRun(memory, { command: 'npm test' }, {});
  const failure = describeFailure('AssertionError: expected 2 to be 3', memory.project);
  const results = {
    observe: { base: 'base', is_reproduced: true, exit_code: 1, output: '', failure },
    'hypothesize-1': { hypotheses: [WRONG, RIGHT] },
    'check-h1': { verdict: 'refuted', evidence: 'No' },
    'check-h2': { verdict: 'supported', evidence: 'Yes' },
    localize: { ...CAUSE, supported_hypothesis_id: 'h2' },
    'prove-1': {
      status: 'tests_changed',
      reason: '',
      output: '',
      before: COUNT,
      after: COUNT,
      tree: '',
      diff: '',
      files: [],
    },
  };
  for (const [step, result] of Object.entries(results)) {
    appendEvent(run, { type: 'step_started', step, title: step, phase: 'any', by: 'code' });
    appendEvent(run, { type: 'step_finished', step, result });
  }
  appendEvent(run, { type: 'run_ended', ending: { status, reason: '' } });
}

test('too few finished runs are said to be so', async () => {
  const box = makeSandbox();
  for (const status of ['fixed', 'fixed', 'cancelled']) logRun(openMemory(box.context), status);
  expect((await box.cli(['evolve', '--accept'])).stdout).toContain('Too few runs to learn from: 2 finished runs');
});

test('guidance is proposed from what happened twice, and used only once it is accepted', async () => {
  const box = makeSandbox();
  const memory = openMemory(box.context);
  for (const status of ['fixed', 'fixed', 'diagnosed']) logRun(memory, status);
  expect((await box.json(['evolve'])).lessons).toEqual([
    expect.stringContaining(
      'For assertion_failure, the cause was of kind boundary in 3 of 3 runs (2 with a proven fix)',
    ),
    expect.stringContaining('kind boundary came too late in 3 runs (h2)'),
    expect.stringContaining('kind null_or_type were refuted 3 times and never right'),
    expect.stringContaining('"src/paginate.js" held the cause in 3 runs'),
    expect.stringContaining('rejected as tests_changed 3 times'),
  ]);
  expect(readGuidance(memory)).toBe('');
  expect((await box.json(['evolve', '--accept'])).status).toBe('accepted');
  expect(readGuidance(memory)).toMatch(/^- For assertion_failure/);
  expect(proposeGuidance(memory).status).toBe('up_to_date');
});

test("the diff is what accepting writes, and the user's own lines stay", async () => {
  const box = makeSandbox({ [GUIDANCE]: '- Suspect the clock.\n' });
  const memory = openMemory(box.context);
  for (let count = 0; count < 3; count++) logRun(memory);
  acceptGuidance(memory, proposeGuidance(memory));
  logRun(memory);
  const { diff } = proposeGuidance(memory);
  expect(await box.run('git', ['apply'], { input: diff })).toMatchObject({ code: 0 });
  expect(proposeGuidance(memory).status).toBe('up_to_date');
  expect(box.read(GUIDANCE)).toMatch(/^- Suspect the clock.\n[\s\S]*4 of 4 runs/);
});
