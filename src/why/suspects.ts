import { isSameTest } from '../failure/compare.js';
import type { Test } from '../failure/test-results.js';
import type { Frame } from '../failure/types.js';
import { roleOf } from '../system/file-roles.js';
import { readHistory } from './history.js';
import { type Ranked, rankUnits } from './rank.js';
import type { Session, Trial } from './session.js';
import type { Clues } from './signals.js';
import { buildSpectrum, type Spectrum } from './spectrum.js';
import { type Target, testOf } from './target.js';
import type { SeenFrame, SuspectFunction } from './types.js';

const LINES_BEFORE = 2;

/** Whether a file holds the product, and not its tests or their settings. */
export function makeProductTest(tests: Test[]): (file: string) => boolean {
  const testFiles = new Set(tests.map(({ file }) => file));
  const known = new Map<string, boolean>();
  return (file) =>
    known.get(file) ?? known.set(file, !testFiles.has(file) && roleOf(file) === 'source').get(file) ?? false;
}

/** What the ranking rests on. Nothing when the observer did not see the failure. */
export async function gatherEvidence(session: Session, trial: Trial, target: Target, stack: SeenFrame[]) {
  const { scripts, worktree } = session;
  const { test, coverage, otherFailures } = target;
  if (!coverage) return undefined;
  const build = (isSuspectFile: (file: string) => boolean) =>
    buildSpectrum(coverage, otherFailures, { scripts, folder: trial.folder, isSuspectFile });
  let spectrum = build(makeProductTest(trial.tests));
  if (spectrum.points.length === 0) {
    if (test)
      session.notes.push(
        'The test ran no product code in its own process. If it starts a program, give that command to `why`.',
      );
    // A script or a test may hold the functions that it checks.
    spectrum = build(() => true);
  }
  const files = [...new Set(spectrum.points.map(({ file }) => file))];
  const clues: Clues = {
    frames: stack.filter(({ file }) => files.includes(file)),
    testName: test?.name ?? '',
    testFile: test?.file ?? '',
    kind: target.failure.kind,
    history: await readHistory(worktree.repository, worktree.base, files),
    linesOf: (file) => scripts.linesOf(file),
  };
  return { spectrum, clues, ranked: rankUnits(spectrum, clues) };
}

export function describeSuspect({ scripts }: Session, ranked: Ranked): SuspectFunction {
  const { unit, point, score, reasons } = ranked;
  const { name, startLine, endLine, ran } = unit;
  const { file, line, source } = scripts.sourceLine(point.file, point.line);
  const place = { file, function: name, start_line: startLine, end_line: endLine };
  const context = leadUpTo(ranked, scripts.linesOf(file)).map((own) => scripts.sourceLine(file, own));
  return {
    ...place,
    score: Number(score.toFixed(3)),
    line,
    source,
    context,
    reasons,
    call_count: ran?.calls,
    calls: [],
  };
}

/** A line such as `continue` or `return 1` says nothing without the condition and the lines above it. */
function leadUpTo({ unit, point, ranLines }: Ranked, lines: string[]): number[] {
  const indentAt = (line: number) => lines[line - 1]?.search(/\S/) ?? -1;
  let head = point.line - 1;
  while (head > unit.startLine && !(indentAt(head) >= 0 && indentAt(head) < indentAt(point.line))) head--;
  // A condition of several lines ends in `) {`, and starts at the same indentation.
  if (/^\s*\)/.test(lines[head - 1] ?? '')) for (head--; indentAt(head) >= indentAt(point.line); ) head--;
  const before = ranLines.filter((line) => line > Math.max(head, unit.startLine) && line < point.line);
  return [...(head > unit.startLine ? [head] : []), ...before.slice(-LINES_BEFORE)];
}

/** The frames of a failure that lie in the project, with their source lines. */
export function describeFrames({ scripts }: Session, frames: Frame[]): SeenFrame[] {
  return frames.flatMap(({ file, line, function: name, in_project }) =>
    in_project && line ? { ...scripts.sourceLine(file, line), function: name } : [],
  );
}

/** For each function, the passing test that ran it and is most like the failing test. */
export function findNearestPasses(
  session: Session,
  { points, others }: Spectrum,
  ranked: Ranked[],
  tests: Test[],
): Test[] {
  const passes = others
    .filter(({ hasFailed }) => !hasFailed)
    .map((other) => ({ ...other, shared: other.hits.reduce((sum, hit) => sum + hit, 0) }))
    .sort((one, other) => other.shared - one.shared);
  const nearest = ranked.flatMap(({ unit }) => {
    const own = points.flatMap((point, at) => (point.unit === unit ? at : []));
    const found = passes.find(({ hits }) => own.some((at) => hits[at]));
    const name = found && testOf(session, found);
    return tests.find((test) => name && test.status === 'passed' && isSameTest(test, name)) ?? [];
  });
  return [...new Set(nearest)];
}
