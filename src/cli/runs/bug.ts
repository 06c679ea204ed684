import { parseFailure } from '../../failure/parse.js';
import { handOverAssessment } from '../../flows/assess/start.js';
import type { Memory } from '../../memory/location.js';
import { redact } from '../../system/redact.js';
import { cutMiddle } from '../../system/text.js';
import { repeated, shellLine } from '../arguments.js';
import type { Command } from '../command.js';
import { findTestChangeConsent } from '../consent.js';
import { readInput, readWords } from '../input.js';
import { type ProofOptions, readWorktreeOptions, withProofOptions } from '../proof-options.js';
import type { Terminal } from '../terminal.js';
import { readTraceOption, type TraceOption, withTrace } from '../trace-option.js';

export interface BugOptions extends ProofOptions, TraceOption {
  from?: string;
  suite?: string;
  acceptTestChanges?: boolean;
  evidence?: string[];
  hypothesis?: string[];
}

const TEXT_LIMIT = 32_000;

/** For a command that is given a bug to fix. */
export function withBug(command: Command): Command {
  return withTrace(
    withProofOptions(command)
      .argument('[symptom...]', 'what goes wrong, or - for stdin')
      .option('--suite <command>', 'a wider test run, which must have no new failure', shellLine)
      .option('--apply', 'bring a proven fix into your files without asking')
      .option('--accept-test-changes', 'let the fix correct an existing test')
      .option('--evidence <file>', 'a log or report to start from; may be repeated', repeated)
      .option('--hypothesis <text>', 'a cause to check first; may be repeated', repeated)
      .option('--from <assessment>', "check an assessment's causes first, with its symptom and trace"),
  );
}

export async function readBug(terminal: Terminal, memory: Memory, words: string[], options: BugOptions) {
  const { context } = terminal;
  const bounded = (text: string) => cutMiddle(redact(text), TEXT_LIMIT);
  const assessed = options.from === undefined ? undefined : handOverAssessment(memory, options.from);
  const evidence = [...(await readTraceOption(context, memory, options)), ...(assessed?.evidence ?? [])];
  for (const title of options.evidence ?? []) {
    const text = await readInput(context, title);
    evidence.push({ title, text: bounded(text), failure: parseFailure(text, memory.project) });
  }
  return {
    symptom: bounded(await readWords(context, words)).trim() || assessed?.symptom,
    command: options.cmd,
    suite: options.suite,
    ...readWorktreeOptions(options),
    accept_test_changes: options.acceptTestChanges,
    test_changes_consent: await findTestChangeConsent(terminal, options),
    evidence,
    hypotheses: [...(options.hypothesis ?? []).map((text) => ({ text })), ...(assessed?.hypotheses ?? [])],
  };
}
