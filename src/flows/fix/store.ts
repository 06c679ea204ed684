import * as z from 'zod/mini';
import { testAndError } from '../../failure/wording.js';
import { remember } from '../../recall/remember.js';
import type { CodeStep } from '../../runs/flow.js';
import { cutMiddle, oneLine } from '../../system/text.js';
import type { Case, Cause } from './case.js';
import type { Trial } from './results.js';

/** `more` holds further fields of the record. */
export function storeStep(
  { run, observed }: Case,
  cause: Cause,
  summary: string,
  trial: Trial,
  more: object = {},
): CodeStep<string> {
  const { root_cause, kind, file, line, ruled_out } = cause;
  // Where the command passed at first, the failure is the one that a trace or the new test showed.
  const failure = observed.failure ?? trial.failure;
  const title = failure && oneLine(testAndError(failure), 200);
  const output = observed.is_reproduced && cutMiddle(observed.output, 6000);
  return {
    kind: 'code',
    id: 'store',
    title: 'Store the incident',
    phase: 'remember',
    result: z.string(),
    summarize: (id) => id,
    async perform({ memory, id }) {
      const incident = {
        symptom: [run.input.symptom || title || run.input.command, output].filter(Boolean).join('\n\n'),
        root_cause: {
          description: root_cause,
          category: kind,
          confidence: 0.9,
          file,
          line_range: line && [line, line],
        },
        fix: summary,
        files_changed: trial.files,
        tags: [...new Set([kind, failure?.kind ?? kind])],
        failure,
        ruled_out,
        source: { kind: 'run', ref: id },
        ...more,
      };
      return (await remember(memory, incident, { proof: trial.proof })).id;
    },
  };
}
