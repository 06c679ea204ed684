import type { Fault } from '../cheats/fault.js';
import { excerptOf } from '../failure/excerpt.js';
import type { Failure } from '../failure/types.js';
import type { Snapshot } from '../git/snapshot.js';
import type { ProofRecord } from '../memory/proof-record.js';
import { quote } from '../system/quote.js';
import { redact } from '../system/redact.js';
import { fileAndLine, firstNames, oneLine, plural, prefixLines } from '../system/text.js';

export type RunCount = { runs: number; failures: number };

export interface Rejection {
  status: 'not_reproduced' | 'still_failing' | 'tests_changed' | 'regressed' | 'flaky' | 'error';
  /** What was seen, and what to do about it. */
  summary: string;
  faults?: Fault[];
  output?: string;
}

export type ProofResult = {
  /** Complete, bounded and redacted: fit to show to the user or to send back to a model. */
  reason: string;
  /** The bug, as the command showed it without the change. */
  failure?: Failure;
  /** What the command printed then, bounded and redacted. */
  output?: string;
  /** What it printed with the change, likewise. */
  output_after?: string;
  faults: Fault[];
  before: RunCount;
  after: RunCount;
  /** The change without its probes, which is what was tried. */
  snapshot: Snapshot;
  files: string[];
  patch: string;
} & ({ status: 'proven'; proof: ProofRecord } | { status: Rejection['status']; proof?: undefined });

/** How much of the output that showed the bug is handed on. */
export const KEPT_OUTPUT = 16_000;
const MOST_FAULTS = 12;
const QUOTED_OUTPUT = 3000;

export function explainRejection({ summary, faults = [], output = '' }: Rejection): string {
  const lines = faults.slice(0, MOST_FAULTS).map(({ file, line, problem, text }) => {
    return `  ${fileAndLine(oneLine(file, 200), line)}: ${problem}${text && `: ${oneLine(text, 160)}`}`;
  });
  if (faults.length > MOST_FAULTS) lines.push(`  and ${faults.length - MOST_FAULTS} more`);
  const quoted = output.trim() && `Its output:\n${prefixLines('  | ', excerptOf(output.trim(), QUOTED_OUTPUT))}`;
  return redact([summary, ...lines, quoted].filter(Boolean).join('\n'));
}

export function describeCount({ runs, failures }: RunCount): string {
  return `${failures} of ${plural(runs, 'run')}`;
}

export function listNames(names: string[]): string {
  return firstNames(
    names.map((name) => quote(name, 120)),
    5,
  );
}
