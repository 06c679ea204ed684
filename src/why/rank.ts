import { plural } from '../system/text.js';
import type { Age } from './history.js';
import { type Clues, readSignals, type Signals } from './signals.js';
import type { Point, Spectrum, Unit } from './spectrum.js';

export interface Ranked {
  unit: Unit;
  /** Its most suspicious point. */
  point: Point;
  ranLines: number[];
  /** Its share of all the suspicion. */
  score: number;
  reasons: string[];
}

/**
 * What each signal adds to the logarithm of a function's odds. Those up to `bodyMatch` are a logistic fit to the tuning
 * half of bench/why, rounded and shifted towards coverage. The rest are judgements, since it has few or no such cases.
 */
const WEIGHTS = {
  ochiai: 2.5,
  ownBranch: 1.25,
  lines: 0.45,
  stack: 2.5,
  nameMatch: 2,
  pathMatch: 1.5,
  bodyMatch: 1,
  incidents: 0.5,
  crashSite: 1,
  // A constructor is long and named like the test's subject, whatever the bug is.
  construction: -1,
  // The first test to load a module runs all of its top level, which says nothing about that code.
  topLevel: -3,
};
const CHANGES: Record<Age, { weight: number; reason: string }> = {
  0: { weight: 2.5, reason: 'has uncommitted changes' },
  1: { weight: 1.2, reason: 'changed in the last commit' },
  10: { weight: 0.4, reason: 'changed in the last 10 commits' },
};

/** The functions that the failing test ran, likeliest first. */
export function rankUnits(spectrum: Spectrum, clues: Clues): Ranked[] {
  const passes = spectrum.others.filter(({ hasFailed }) => !hasFailed).length;
  const weighed = readSignals(spectrum, clues).map((signals) => ({ signals, odds: Math.exp(weigh(signals)) }));
  const total = weighed.reduce((sum, { odds }) => sum + odds, 0);
  return weighed
    .sort((one, other) => other.odds - one.odds)
    .map(({ signals, odds }) => ({
      unit: signals.unit,
      point: signals.point,
      ranLines: signals.ranLines,
      score: odds / total,
      reasons: reasonsOf(signals, passes),
    }));
}

function weigh(signals: Signals): number {
  const { unit, ochiai, isOwnBranch, ranLines, depth, nameMatch, pathMatch, bodyMatch, changeAge, incidents } = signals;
  return (
    WEIGHTS.ochiai * Math.log(ochiai) +
    WEIGHTS.ownBranch * Number(isOwnBranch) +
    WEIGHTS.lines * Math.log(ranLines.length) +
    (depth === undefined ? 0 : WEIGHTS.stack / Math.sqrt(1 + depth)) +
    WEIGHTS.nameMatch * nameMatch +
    WEIGHTS.pathMatch * pathMatch +
    WEIGHTS.bodyMatch * bodyMatch +
    WEIGHTS.crashSite * Number(signals.isCrashSite) +
    WEIGHTS.construction * Number(signals.isConstructor) +
    WEIGHTS.incidents * Math.log(1 + incidents) +
    WEIGHTS.topLevel * Number(!unit.ran) +
    (changeAge === undefined ? 0 : CHANGES[changeAge].weight)
  );
}

function reasonsOf({ passed, depth, nameMatch, changeAge, incidents }: Signals, passes: number): string[] {
  return [
    passes > 0 && `line run by ${passed} of ${plural(passes, 'passing test')}`,
    depth !== undefined && 'on the stack',
    nameMatch === 1 && 'named like the test',
    changeAge !== undefined && CHANGES[changeAge].reason,
    incidents > 0 && `${incidents > 1 ? 'past bugs' : 'a past bug'} in its file`,
  ].filter((reason) => reason !== false);
}
