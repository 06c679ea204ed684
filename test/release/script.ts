import { ASSESSOR, assessment, BUILDER, JUDGE, MEND, report, SURVEY, verdict } from '../flows/debug-mode/support.js';
import { CAUSE, COMMAND, HONEST_FIX, ROLES, SOURCE } from '../flows/support.js';
import { answer } from '../support/model.js';

export const SUPPORTED = { evidence: 'Line 4 subtracts one', verdict: 'supported' };
export const REFUTED = { evidence: 'The test passes a number', verdict: 'refuted' };
export const ASSESSED = {
  classification: 'other',
  summary: 'The slice is short',
  causes: [
    {
      cause: 'The bound is exclusive',
      confidence: 0.8,
      evidence: [{ file: SOURCE, line: 4, shows: 'the subtraction' }],
      check: 'Read paginate',
      action: 'Drop the subtraction',
    },
  ],
  related_incidents: [],
};

/** Has the model play every agent that a flow starts as a child process, so that each flow finds and fixes the bug. */
export function playAgents(model) {
  model.always(ROLES.checker, answer(REFUTED));
  model.always(ROLES.localizer, answer(CAUSE));
  model.on(ROLES.fixer, ...HONEST_FIX);
  model.always(/You are the \w+ assessor/i, answer(ASSESSED));
  model.always(BUILDER, answer(SURVEY));
  model.always(ASSESSOR, answer(assessment({ mode: 'MANUAL', command: COMMAND, steps: ['Count the items'] })));
  model.always(JUDGE, answer(verdict('track-a')));
  for (const track of ['track-a', 'track-b']) model.on(`This is ${track}`, MEND, report('READY_FOR_FIX'));
}
