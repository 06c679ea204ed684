import type { CoverageRecord, RanFunction, TestName } from '../execution/reporters/inspection.js';
import { groupBy } from '../system/collections.js';
import { readCoverage } from './records.js';
import { countUpTo, type Script, type Scripts, type Token } from './scripts.js';

/** A function that the failing test ran, with the callbacks inside it that have no name. */
export interface Unit {
  name: string;
  file: string;
  startLine: number;
  endLine: number;
  /** Missing for the top level of a file. */
  ran?: { script: string; start: number; end: number; calls: number };
}

/** A piece of one source line that the failing test ran. No test ran only a part of it. */
export interface Point extends Token {
  script: string;
  unit: Unit;
}

/** Which of the failing test's points each other test ran too. */
export interface Spectrum {
  points: Point[];
  others: { test: TestName | undefined; hasFailed: boolean; hits: Uint8Array }[];
}

const TOP_LEVEL = '(top level)';
const ANONYMOUS = '(anonymous)';

interface Sources {
  scripts: Scripts;
  /** Holds the coverage of the passing tests. */
  folder: string;
  isSuspectFile(file: string): boolean;
}

export function buildSpectrum(target: CoverageRecord, failures: CoverageRecord[], sources: Sources): Spectrum {
  const { scripts, folder, isSuspectFile } = sources;
  // Where any test's blocks begin or end, for each script that the failing test ran.
  const edges = new Map(target.scripts.map(({ script }) => [script, new Set<number>()]));
  const compact = ({ test, hasFailed, scripts: ran }: CoverageRecord) => {
    const shared = ran.filter(({ script }) => edges.has(script));
    for (const { script, ranges } of shared)
      for (let at = 0; at < ranges.length; at++) if (at % 3 < 2) edges.get(script)?.add(ranges[at] ?? 0);
    return { test, hasFailed, ran: shared.map(({ script, ranges }) => ({ script, ranges: Int32Array.from(ranges) })) };
  };
  const own = compact(target);
  const others = failures.map(compact);
  readCoverage(folder, 'passed', (record) => others.push(compact(record)));

  const points = [...groupBy(target.scripts, ({ script }) => script)].flatMap(([key, readings]) => {
    const script = scripts.get(key);
    if (!script) return [];
    const pieces = firstOfEachPiece(script.tokens, edges.get(key) ?? new Set()).filter(({ file }) =>
      isSuspectFile(file),
    );
    const hits = hitsOf(own.ran, new Map([[key, { points: pieces, from: 0 }]]), pieces.length);
    const unitOf = makeUnitFinder(
      scripts,
      script,
      readings.flatMap(({ functions = [] }) => functions),
    );
    return pieces.filter((_, at) => hits[at]).map((token) => ({ ...token, script: key, unit: unitOf(token) }));
  });

  const layout: Layout = new Map();
  for (const [script, own] of groupBy(points, (point) => point.script))
    layout.set(script, { points: own, from: points.indexOf(own[0]) });
  return {
    points,
    others: others.map(({ ran, ...other }) => ({ ...other, hits: hitsOf(ran, layout, points.length) })),
  };
}

/** For each script: its points in order, and where they start in the list of all. */
type Layout = Map<string, { points: Token[]; from: number }>;

function hitsOf(ran: { script: string; ranges: Int32Array }[], layout: Layout, size: number): Uint8Array {
  const hits = new Uint8Array(size);
  for (const { script, ranges } of ran) {
    const { points = [], from = 0 } = layout.get(script) ?? {};
    const reading = new Uint8Array(points.length);
    for (let at = 0; at < ranges.length && points.length > 0; at += 3) {
      const [start, end] = [countUpTo(points, (ranges[at] ?? 0) - 1), countUpTo(points, (ranges[at + 1] ?? 0) - 1)];
      reading.fill(Number(ranges[at + 2] !== 0), start, end);
    }
    for (let at = 0; at < reading.length; at++) if (reading[at]) hits[from + at] = 1;
  }
  return hits;
}

function firstOfEachPiece(tokens: Token[], edges: Set<number>): Token[] {
  const sorted = [...edges].sort((one, other) => one - other).map((offset) => ({ offset }));
  return tokens.filter((token, at) => {
    const before = tokens[at - 1];
    const isSameLine = before?.line === token.line && before.file === token.file;
    return !isSameLine || countUpTo(sorted, before.offset) !== countUpTo(sorted, token.offset);
  });
}

function makeUnitFinder(
  scripts: Scripts,
  { key, tokens, code }: Script,
  reported: RanFunction[],
): (token: Token) => Unit {
  const [first, last] = [tokens[0]?.offset ?? 0, tokens.at(-1)?.offset ?? 0];
  const isModule = ([name, start, end]: RanFunction) =>
    code !== undefined && /^(?:Object\.<anonymous>)?$/.test(name) && start <= first && end > last;
  // V8 names its own functions in angle brackets, such as the one that sets a class's fields.
  const functions = [...groupBy(reported, ([name, start]) => `${start} ${name}`).values()]
    .map((readings): RanFunction => {
      const [name, start, end] = readings[0];
      return [name, start, end, readings.reduce((sum, reading) => sum + reading[3], 0)];
    })
    .filter((ran) => !isModule(ran) && !ran[0].startsWith('<'))
    .sort((one, other) => one[2] - one[1] - (other[2] - other[1]));

  const units = new Map<RanFunction | string, Unit>();
  return ({ offset, file }) => {
    const around = functions.filter(([, start, end]) => start <= offset && offset < end);
    const owner = around.find(([name]) => name) ?? around.at(-1);
    const known = units.get(owner ?? file);
    if (known) return known;
    const [name, start, end, calls] = owner ?? [TOP_LEVEL, first, last + 1, 0];
    const inside = tokens
      .slice(countUpTo(tokens, start - 1), countUpTo(tokens, end - 1))
      .filter((token) => token.file === file);
    const startLine = inside[0]?.line ?? 1;
    const lastLine = inside.reduce((most, { line }) => Math.max(most, line), 1);
    const unit = {
      name: name || ANONYMOUS,
      file,
      startLine,
      endLine: withClosingLines(scripts.linesOf(file), startLine, lastLine),
      ran: owner && { script: key, start, end, calls },
    };
    units.set(owner ?? file, unit);
    return unit;
  };
}

/** Lines of closing brackets hold no token. The last of a function's is indented like its first line. */
function withClosingLines(lines: string[], startLine: number, lastLine: number): number {
  const indentAt = (line: number) => lines[line - 1]?.search(/\S/) ?? -1;
  let end = lastLine;
  while (indentAt(end) > indentAt(startLine) && /^[\s)\]},;]+$/.test(lines[end] ?? '')) end++;
  return end;
}
