import type { Fault } from '../cheats/fault.js';
import type { Execution, RunCount } from '../execution/execute.js';
import { type Explanation, explain } from '../execution/first-run.js';
import type { Obstacle } from '../execution/obstacles.js';
import type { Failure } from '../failure/types.js';
import type { Snapshot } from '../git/snapshot.js';
import type { ProofRecord } from '../memory/proof-record.js';
import type { ProofWarning } from '../memory/proof-warning.js';
import { quote } from '../system/quote.js';
import { fileAndLine, firstNames, oneLine, plural } from '../system/text.js';

export interface Rejection {
  status: 'not_reproduced' | 'still_failing' | 'tests_changed' | 'overfitted' | 'regressed' | 'flaky' | 'error';
  /** What was seen, and what to do about it. */
  summary: string;
  faults?: Fault[];
  /** The change makes some of the command's failing tests pass, and breaks none. */
  is_partial?: boolean;
  output?: string;
}

export type ProofResult = Explanation & {
  /** The bug, as the command showed it without the change. */
  failure?: Failure;
  /** What the command printed then, bounded and redacted. */
  output?: string;
  /** What it printed with the change, likewise. */
  output_after?: string;
  faults: Fault[];
  warnings: ProofWarning[];
  before: RunCount;
  after: RunCount;
  /** The change without its probes, which is what was tried. */
  snapshot: Snapshot;
  files: string[];
  patch: string;
} & ({ status: 'proven'; proof: ProofRecord } | (Pick<Rejection, 'status' | 'is_partial'> & { proof?: undefined }));

/** More faults than these would push the advice off the screen. The JSON result has them all. */
const MOST_FAULTS = 12;

export function explainRejection({ summary, faults = [], output }: Rejection): Explanation {
  const lines = faults.slice(0, MOST_FAULTS).map(({ file, line, problem, text }) => {
    return `  ${fileAndLine(oneLine(file, 200), line)}: ${problem}${text && `: ${oneLine(text, 160)}`}`;
  });
  if (faults.length > MOST_FAULTS) lines.push(`  and ${faults.length - MOST_FAULTS} more`);
  return explain([summary, ...lines].join('\n'), output);
}

export function rejectObstacle({ summary }: Obstacle, { output }: Execution): Rejection {
  return { status: 'error', summary, output };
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
