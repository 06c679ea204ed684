import { cutMiddle } from '../system/text.js';

const PASSED = /^\s{0,40}(?:ok \d+\b|[✔✓√] |--- PASS: |=== RUN )|(?: PASSED(?: +\[ *\d+%\])?| \.\.\. ok)$/;
const LIBRARY_FRAME = /^\s{1,40}(?:at )?.{0,300}(?:node_modules[/\\]|\bnode:)[^\n]{0,300}:\d+\)?$/;
/** The heading of a coverage table, as Istanbul, node:test and coverage.py print it, and any other line of one. */
const COVERAGE = {
  heading: /\| +% Stmts +\||\| +line % +\||^Name +Stmts +Miss\b/,
  row: /\|.*\||^[#ℹ ]*-{5,}$|^\S+(?: +\d+){2,4} +[\d.]+%|coverage report$|^[-_]+ coverage: /,
};
/** Output this short is shown as it is. */
const SHORT = 1200;

/** A run's output within `limit` characters. Passing tests, library frames and coverage tables go before anything else. */
export function excerptOf(output: string, limit: number): string {
  if (output.length <= Math.min(limit, SHORT)) return output;
  const kept: string[] = [];
  let [passes, isInPass, wasLibrary] = [0, false, false];
  for (const line of withoutCoverage(output.split('\n'))) {
    const isLibrary = LIBRARY_FRAME.test(line);
    if (PASSED.test(line)) {
      passes++;
      isInPass = true;
    } else if (isInPass && /^\s+(?:---|\.\.\.|duration_ms: .*|type: '\w+')$/.test(line)) continue;
    else {
      // In TAP a comment names the test that follows, and that one's results were all left out.
      if (isInPass && line.startsWith('# ') && kept.at(-1)?.startsWith('# ')) kept.pop();
      if (!(isLibrary && wasLibrary)) kept.push(line);
      isInPass = false;
    }
    wasLibrary = isLibrary;
  }
  return cutMiddle(kept.join('\n').trimEnd() + (passes > 0 ? `\n[${passes} passing left out]` : ''), limit);
}

/** A message about a missed threshold is no row of the table, so it stays. */
function withoutCoverage(lines: string[]): string[] {
  const isInTable = lines.map((line) => COVERAGE.heading.test(line));
  const isRow = (at: number) => COVERAGE.row.test(lines[at] ?? '');
  for (let at = 1; at < lines.length; at++) if (isInTable[at - 1] && isRow(at)) isInTable[at] = true;
  for (let at = lines.length - 2; at >= 0; at--) if (isInTable[at + 1] && isRow(at)) isInTable[at] = true;
  return lines.flatMap((line, at) => (!isInTable[at] ? line : isInTable[at - 1] ? [] : '[coverage table left out]'));
}
