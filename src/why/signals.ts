import type { Failure } from '../failure/types.js';
import { wordsOf } from '../recall/query/words.js';
import { groupBy } from '../system/collections.js';
import type { Age, History } from './history.js';
import type { Point, Spectrum, Unit } from './spectrum.js';
import type { SourceLine } from './types.js';

export interface Clues {
  /** The failure's frames in the product, innermost first. */
  frames: Pick<SourceLine, 'file' | 'line'>[];
  testName: string;
  testFile: string;
  kind: Failure['kind'];
  history: History;
  linesOf(file: string): string[];
}

/** What is known about one function that the failing test ran. */
export interface Signals {
  unit: Unit;
  /** Its most suspicious point, and how many passing tests ran that too. */
  point: Point;
  passed: number;
  /** That point's Ochiai score, from 0 to 1: failing tests run it, and passing tests do not. */
  ochiai: number;
  /** Passing tests call it too, and none of them gets to that point. */
  isOwnBranch: boolean;
  /** Its lines that the failing test ran, in order. */
  ranLines: number[];
  /** Its place among the product's frames on the failure's stack, from 0. */
  depth: number | undefined;
  /** It raised the exception, and that is no failed assertion. */
  isCrashSite: boolean;
  isConstructor: boolean;
  /** The share of the words of its name, and of its file's path, that the test's name or path has too. */
  nameMatch: number;
  pathMatch: number;
  /** The share of the words of the test's name that its code and comments have, rare words counting more. */
  bodyMatch: number;
  changeAge: Age | undefined;
  incidents: number;
}

export function readSignals({ points, others }: Spectrum, clues: Clues): Signals[] {
  const failures = 1 + others.filter(({ hasFailed }) => hasFailed).length;
  const [failed, passed] = [new Uint32Array(points.length).fill(1), new Uint32Array(points.length)];
  for (const { hits, hasFailed } of others) {
    const counts = hasFailed ? failed : passed;
    for (let at = 0; at < hits.length; at++) if (hits[at]) counts[at] = (counts[at] ?? 0) + 1;
  }
  const scored = points.map((point, at) => {
    const [inFailed = 1, inPassed = 0] = [failed[at], passed[at]];
    return { point, passed: inPassed, ochiai: inFailed / Math.sqrt(failures * (inFailed + inPassed)) };
  });
  const units = [...groupBy(scored, ({ point }) => point.unit)];
  const bodies = units.map(([unit]) =>
    stemsOf(
      clues
        .linesOf(unit.file)
        .slice(unit.startLine - 1, unit.endLine)
        .join('\n'),
    ),
  );
  const title = [...stemsOf(clues.testName.replace(/^.*?::/, ''))];
  const rarity = title.map((word) => {
    const count = bodies.filter((body) => body.has(word)).length;
    return count && Math.log((units.length + 1) / count);
  });
  const subject = stemsOf(`${clues.testName} ${withoutExtension(clues.testFile)}`);

  return units.map(([unit, own], at): Signals => {
    const holds = (file: string, line: number) => file === unit.file && line >= unit.startLine && line <= unit.endLine;
    const frame = clues.frames.findIndex(({ file, line }) =>
      own.some(({ point }) => point.file === file && point.line === line),
    );
    const isOnTop = ({ point }: (typeof own)[0]) => point.line === clues.frames[frame]?.line;
    // Of equal points the one on the stack is shown, or else the last, which is nearest to the result.
    const best = own.reduce((most, one) =>
      one.ochiai > most.ochiai || (one.ochiai === most.ochiai && !isOnTop(most)) ? one : most,
    );
    const name = unit.name.replace(/.*\./, '');
    const change = clues.history.changes.find(({ lines }) =>
      lines.get(unit.file)?.some((line) => holds(unit.file, line)),
    );
    return {
      unit,
      ...best,
      // The line that threw says more than a rare one elsewhere in its function.
      ...(frame === 0 && { ...own.find(isOnTop), ochiai: best.ochiai }),
      isOwnBranch: best.passed === 0 && own.some((one) => one.passed > 0),
      ranLines: [...new Set(own.map(({ point }) => point.line))].sort((one, other) => one - other),
      depth: frame < 0 ? undefined : frame,
      isCrashSite: frame === 0 && clues.kind === 'runtime_exception',
      isConstructor: /^\s*(?:constructor|def __init__)\s*\(/.test(clues.linesOf(unit.file)[unit.startLine - 1] ?? ''),
      nameMatch: unit.ran ? shareIn(stemsOf(name), subject) : 0,
      pathMatch: shareIn(stemsOf(withoutExtension(unit.file).replace(/^(?:src|lib)\//, '')), subject),
      bodyMatch: sum(rarity.filter((_, word) => bodies[at]?.has(title[word] ?? ''))) / (sum(rarity) || 1),
      changeAge: change?.age,
      incidents: clues.history.incidents.get(unit.file) ?? 0,
    };
  });
}

function stemsOf(text: string): Set<string> {
  return new Set(wordsOf(text).flatMap(({ stem, isCompound }) => (isCompound || stem === 'test' ? [] : stem)));
}

function shareIn(words: Set<string>, others: Set<string>): number {
  return [...words].filter((word) => others.has(word)).length / (words.size || 1);
}

const withoutExtension = (file: string) => file.replace(/\.\w+$/, '');
const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
