import { expect, vi } from 'vitest';
import { answer, editFile } from '../../support/model.js';
import { BUGGY, CAUSE, COMMAND, MENDED, makeBug, SOURCE } from '../support.js';

export const BUILDER = 'You gather the context';
export const ASSESSOR = 'You decide how a bug is reproduced';
export const JUDGE = 'You judge two rival attempts';
export const iteration = (track, number) => `This is track-${track}, iteration ${number}`;

export const SURVEY = {
  files: [{ file: SOURCE, why: 'It cuts the page' }],
  analysis: 'paginate slices the items',
  reproduction_hints: [],
  investigation_areas: [],
};
const { root_cause, kind, file, line } = CAUSE;

export const report = (signal, more = {}) =>
  answer({
    review: '',
    hypotheses: [],
    cause: { root_cause, kind, file, line },
    summary: 'End the slice at start + pageSize.',
    test_command: null,
    dispute: null,
    signal,
    ...more,
  });
export const refuted = (tag, text) => ({ tag, text, verdict: 'refuted', evidence: 'A probe showed otherwise' });
export const MEND = editFile(SOURCE, BUGGY, MENDED);

const scored = (score) => ({ evidence: score, simplicity: score, verification: score, root_cause: score });
export const verdict = (winner, more = {}) => ({
  reasoning: 'The evidence decides.',
  scores: { 'track-a': scored(3), 'track-b': scored(4) },
  winner,
  wrongly_refuted: [],
  ...more,
});
export const assessment = (more) => ({
  reason: 'It fits',
  command: null,
  script: null,
  failure_sign: null,
  steps: [],
  suite: null,
  ...more,
});

export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 100 });

/** The buggy project with a context builder. `settings` is the `debug_mode` section. */
export async function makeRace({ files = {}, settings, ...options } = {}) {
  const box = await makeBug(
    { ...files, ...(settings && { '.claude/dejabug.json': { debug_mode: settings } }) },
    options,
  );
  box.model.always([BUILDER, ({ schema }) => schema], answer(SURVEY));
  const debug = (...args) => box.json(['debug-mode', ...args]);
  return {
    ...box,
    debug,
    race: (...args) => debug('run', 'Pages are short', '--cmd', COMMAND, ...args),
    async expectNothingLeft() {
      expect(box.worktrees()).toEqual([]);
      await until(() => box.survivors().length === 0);
    },
  };
}

/** Who did each agent step of a track. */
export const agentsOf = ({ timeline }, track) =>
  timeline.flatMap(({ lane, by }) => (lane === track && by !== 'code' ? by : []));
