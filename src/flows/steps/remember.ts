import * as z from 'zod/mini';
import { testAndError } from '../../failure/wording.js';
import { remember } from '../../recall/remember.js';
import type { StepLabel, Tools } from '../../runs/flow.js';
import { cutMiddle, oneLine } from '../../system/text.js';
import type { Case } from './case.js';
import { type Cause, reconcileCause } from './cause.js';
import type { ProofAttempt } from './prove.js';

/** An agent named the cause and a run supports it, but only the fix was tested. */
const CAUSE_CONFIDENCE = 0.9;

interface AcceptedFix {
  cause?: Cause;
  ruled_out: string[];
  summary: string;
  attempt: ProofAttempt;
}

/** Makes the fix the run's change, and stores it as an incident. Returns the incident's id once it is stored. */
export function rememberFix(bug: Case, label: StepLabel, fix: AcceptedFix): string | undefined {
  const { findings } = bug.run;
  const { tree, diff, files, doubt } = fix.attempt;
  findings.change = { tree, summary: fix.summary, diff, files };
  const { cause, note } = reconcileCause(fix.cause, fix.summary, files);
  findings.diagnosis = cause;
  if (note) findings.notes.push(note);
  if (doubt) findings.notes.push(doubt);
  const perform = (tools: Tools) => store(tools, bug, { ...fix, cause });
  findings.incident_id = bug.run.need({ ...label, kind: 'code', result: z.string(), perform });
  return findings.incident_id;
}

async function store({ memory, id }: Tools, { run, baseline }: Case, fix: Required<AcceptedFix>) {
  const { cause, ruled_out, summary, attempt } = fix;
  const { root_cause: description, kind: category, file, line } = cause;
  // If the command passed at first, the failure is the one that a trace or the new test showed.
  const failure = baseline.failure ?? attempt.failure;
  const title = run.input.symptom || (failure && oneLine(testAndError(failure), 200)) || run.input.command;
  const incident = {
    symptom: [title, baseline.is_reproduced && cutMiddle(baseline.output, 6000)].filter(Boolean).join('\n\n'),
    root_cause: { description, category, confidence: CAUSE_CONFIDENCE, file, line_range: line && [line, line] },
    fix: summary,
    files_changed: attempt.files,
    tags: [...new Set([category, failure?.kind ?? category])],
    failure,
    ruled_out,
    source: { kind: 'run', ref: id },
    ...(attempt.status === 'confirmed' && {
      verification: {
        status: 'verified',
        user_journey_tested: true,
        confirmed_by: attempt.is_users_word ? 'user' : 'caller',
      },
      patch: attempt.diff,
    }),
  };
  // A browser reproduction calls dejabug by its path, and a teammate has it installed elsewhere.
  const { proof } = attempt;
  const portable = proof && { ...proof, command: proof.command.replace(`${memory.context.cli} `, 'dejabug ') };
  return (await remember(memory, incident, { proof: portable })).id;
}
