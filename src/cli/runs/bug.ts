import { parseFailure } from '../../failure/parse.js';
import { handOver } from '../../flows/hand-over.js';
import type { Memory } from '../../memory/location.js';
import type { Context } from '../../system/context.js';
import { redact } from '../../system/redact.js';
import { cutMiddle } from '../../system/text.js';
import { repeated, shellLine } from '../arguments.js';
import type { Command } from '../command.js';
import { findTestChangeConsent } from '../consent.js';
import { readFailureText, readWords } from '../input.js';
import { type ProofOptions, readWorktreeOptions, withProofOptions } from '../proof-options.js';
import type { Terminal } from '../terminal.js';
import { readTraceOption, type TraceOption, withTrace } from '../trace-option.js';

export interface EvidenceOptions extends TraceOption {
  evidence?: string[];
}

export interface BugOptions extends ProofOptions, EvidenceOptions {
  from?: string;
  suite?: string;
  acceptTestChanges?: boolean;
  hypothesis?: string[];
}

const TEXT_LIMIT = 32_000;
const bounded = (text: string) => cutMiddle(redact(text), TEXT_LIMIT);

/** For a command that is given a bug to fix. */
export function withBug(command: Command): Command {
  return withEvidence(
    withProofOptions(command)
      .argument('[symptom...]', 'what goes wrong, or - for stdin')
      .option('--suite <command>', 'a wider test run, which must have no new failure; "auto" finds it', shellLine)
      .option('--apply', 'bring a proven fix into your files without asking')
      .option('--accept-test-changes', 'let the fix correct an existing test')
      .option('--hypothesis <text>', 'a cause to check first; may be repeated', repeated)
      .option('--from <run>', "start from an assessment's or a diagnosis's causes, with its symptom and trace"),
  );
}

export function withEvidence(command: Command): Command {
  return withTrace(command.option('--evidence <file>', 'a log or report to start from; may be repeated', repeated));
}

export function readEvidenceOption(context: Context, memory: Memory, { evidence = [] }: EvidenceOptions) {
  const read = async (title: string) => {
    const text = await readFailureText(context, title);
    return { title, text: bounded(text), failure: parseFailure(text, memory.project) };
  };
  return Promise.all(evidence.map(read));
}

export async function readBug(terminal: Terminal, memory: Memory, words: string[], options: BugOptions) {
  const { context } = terminal;
  const assessed = options.from === undefined ? undefined : await handOver(memory, options.from);
  const evidence = [
    ...(await readTraceOption(context, memory, options)),
    ...(assessed?.evidence ?? []),
    ...(await readEvidenceOption(context, memory, options)),
  ];
  return {
    symptom: bounded(await readWords(context, words)).trim() || assessed?.symptom,
    command: options.cmd ?? assessed?.command,
    suite: options.suite,
    ...readWorktreeOptions(options),
    accept_test_changes: options.acceptTestChanges,
    test_changes_consent: await findTestChangeConsent(terminal, options),
    evidence,
    suspectFiles: assessed?.files,
    hypotheses: [...(options.hypothesis ?? []).map((text) => ({ text })), ...(assessed?.hypotheses ?? [])],
  };
}
