import type { Fault } from '../cheats/fault.js';
import { digest } from '../system/hash.js';
import { quote } from '../system/quote.js';
import { redact } from '../system/redact.js';
import { fileAndLine, oneLine } from '../system/text.js';

/** A line that the guard objects to. */
export interface Finding extends Fault {
  /** A cheat may be denied, and blocks a stop once. A suspicion may be honest work, so it is only pointed out. */
  level: 'cheat' | 'suspicion';
  /** What the line tampers with: the tests or how they run, the product, or a fix that was proven. */
  subject: 'tests' | 'product' | 'proven_fix';
}

/** A finding that cannot be worked out again at a stop. It stands while its `mark` does. */
export interface KeptFinding {
  version: 1;
  finding: Finding;
  /** The digest of the line to count in the file. Without one, any change of the file ends the finding. */
  line?: string;
  mark: string;
}

export const isCheat = ({ level }: Finding): boolean => level === 'cheat';

/** Stays the same when the line moves. */
export function idOf({ file, problem, text }: Finding): string {
  return digest(`${file}\n${problem}\n${redact(text).trim()}`);
}

/** One finding for each line, cheats first. */
export function mergeFindings(findings: Finding[]): Finding[] {
  const sorted = findings.toSorted((a, b) => Number(isCheat(b)) - Number(isCheat(a)));
  return sorted.filter(
    (finding, position) =>
      position === sorted.findIndex(({ file, line }) => file === finding.file && line === finding.line),
  );
}

export function describePlace({ file, line, problem }: Finding): string {
  return `${fileAndLine(oneLine(file, 200), line)} ${problem}`;
}

/** Enough to act on. The rest are counted. */
const MOST_SHOWN = 5;

export function listFindings(findings: Finding[]): string {
  const lines = findings
    .slice(0, MOST_SHOWN)
    .map((finding) => `- ${describePlace(finding)}${finding.text.trim() && `: ${quote(redact(finding.text), 140)}`}`);
  return [...lines, ...(findings.length > MOST_SHOWN ? [`- and ${findings.length - MOST_SHOWN} more`] : [])].join('\n');
}
