import { wordsOf } from '../recall/query/words.js';
import { groupBy } from '../system/collections.js';
import { plural } from '../system/text.js';
import type { History } from './history.js';
import type { Point, Spectrum, Unit } from './spectrum.js';
import type { SourceLine } from './types.js';

export interface Clues {
  /** The failure's frames in the product, innermost first. */
  frames: Pick<SourceLine, 'file' | 'line'>[];
  /** The failing test's name, and the lines that led to its failure. */
  testName: string;
  testText: string;
  message: string;
  history: History;
  linesOf(file: string): string[];
}

export interface Ranked {
  unit: Unit;
  /** Its most suspicious point. */
  point: Point;
  score: number;
  reasons: string[];
}

/** The functions that the failing test ran, likeliest first. */
export function rankUnits(spectrum: Spectrum, clues: Clues): Ranked[] {
  const { points, others } = spectrum;
  const failures = 1 + others.filter(({ hasFailed }) => hasFailed).length;
  const passes = others.length + 1 - failures;
  const scored = points.map((point) => ({ point, failed: 1, passed: 0, ochiai: 0 }));
  for (const { hits, hasFailed } of others)
    for (const [at, counts] of scored.entries()) if (hits[at]) counts[hasFailed ? 'failed' : 'passed']++;
  for (const one of scored) one.ochiai = one.failed / Math.sqrt(failures * (one.failed + one.passed));
  const words = new Set(wordsOf(clues.testName).map(({ stem }) => stem));
  return [...groupBy(scored, ({ point }) => point.unit)]
    .map(([unit, own]) => {
      const best = own.reduce((most, one) => (one.ochiai >= most.ochiai ? one : most));
      const holds = (file: string, line: number) =>
        file === unit.file && line >= unit.startLine && line <= unit.endLine;
      const depth = unit.ran ? clues.frames.findIndex(({ file, line }) => holds(file, line)) : -1;
      const change = clues.history.changes.find(({ lines }) =>
        lines.get(unit.file)?.some((line) => holds(unit.file, line)),
      );
      const isNamed = wordsOf(unit.name).some(({ stem }) => words.has(stem));
      const score =
        (best.ochiai + (depth < 0 ? 0 : 0.3 / (depth + 1)) + (change?.age === 0 ? 0.3 : 0) + (isNamed ? 0.1 : 0)) *
        (unit.ran ? 1 : 0.2);
      const reasons = [
        passes > 0 && `${best.passed} of ${plural(passes, 'passing test')} ran this line`,
        depth >= 0 && 'on the stack',
        change?.age === 0 && 'has uncommitted changes',
      ].filter((reason) => reason !== false);
      return { unit, point: best.point, score: score / 1.7, reasons };
    })
    .sort((one, other) => other.score - one.score);
}
