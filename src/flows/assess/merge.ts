import { isDistinctive, wordsOf } from '../../recall/query/words.js';
import type { Assessment, Citation } from './results.js';
import { DOMAINS, type Domain } from './route.js';

/** A cause that cites no line that exists is a guess. */
const UNCITED_WEIGHT = 0.5;
/** Assessors read the same code with the same model, so a second one's agreement is worth less than its word. */
const AGREEMENT_WEIGHT = 0.5;
/**
 * How many distinctive words two claims must share to be one: a part of the shorter claim if they cite the same file,
 * and otherwise most of the longer. A place alone never suffices: neighbouring lines can hold two bugs.
 */
const SHARED_WORDS = { inOneFile: 0.35, elsewhere: 0.6 };
const MAX_STEPS = 5;

export interface RankedCause {
  cause: string;
  /** From 0 to 1. It orders the causes and is no measured probability. */
  confidence: number;
  domains: Domain[];
  evidence: Citation[];
  check: string;
  action: string;
  related_incidents: string[];
}

/** One list, best first. What several assessors found is listed once, in the words of the surest. */
export function mergeCauses(assessments: (Assessment & { domain: Domain })[]): RankedCause[] {
  const all = assessments.flatMap(({ domain, causes, related_incidents }) =>
    causes.map((cause) => ({
      ...cause,
      confidence: cause.confidence * (cause.evidence.length > 0 ? 1 : UNCITED_WEIGHT),
      domains: [domain],
      related_incidents,
    })),
  );
  const merged = groupAlike(all).map((group) => group.sort(byMerit).reduce(absorb));
  return merged.sort(byMerit).map((cause) => ({ ...cause, confidence: Math.round(cause.confidence * 100) / 100 }));
}

/** Confirm the likeliest cause, then mend it; the others follow, since a symptom may have several. */
export function orderSteps([best, ...rivals]: RankedCause[]): string[] {
  if (!best) return [];
  const others = rivals.map(
    ({ check, action }, index) => `Then check h${index + 2}: ${check.replace(/\.?$/, '.')} If it holds: ${action}`,
  );
  return [`Check h1: ${best.check}`, `If it holds: ${best.action}`, ...others].slice(0, MAX_STEPS);
}

function byMerit(a: RankedCause, b: RankedCause): number {
  const order = ({ domains }: RankedCause) => Math.min(...domains.map((domain) => DOMAINS.indexOf(domain)));
  return b.confidence - a.confidence || b.related_incidents.length - a.related_incidents.length || order(a) - order(b);
}

/** Joins the closest claims first. Two causes from one assessor never share a group: it listed them as alternatives. */
function groupAlike(causes: RankedCause[]): RankedCause[][] {
  const pairs = causes.flatMap((a, place) => causes.slice(place + 1).map((b) => ({ a, b, margin: marginOf(a, b) })));
  let groups = causes.map((cause) => [cause]);
  for (const { a, b } of pairs.filter(({ margin }) => margin >= 0).sort((x, y) => y.margin - x.margin)) {
    const joined = groups.filter((group) => group.includes(a) || group.includes(b));
    const domains = joined.flat().flatMap((cause) => cause.domains);
    if (new Set(domains).size === domains.length)
      groups = [...groups.filter((group) => !joined.includes(group)), joined.flat()];
  }
  return groups;
}

/** How far the words that two claims share exceed the bar. It is negative when they are different claims. */
function marginOf(a: RankedCause, b: RankedCause): number {
  const [ours, theirs] = [stemsOf(a), stemsOf(b)];
  const shared = [...ours].filter((stem) => theirs.has(stem)).length;
  const isInOneFile = a.evidence.some(({ file }) => b.evidence.some((citation) => citation.file === file));
  const size = Math.max(1, (isInOneFile ? Math.min : Math.max)(ours.size, theirs.size));
  return shared / size - SHARED_WORDS[isInOneFile ? 'inOneFile' : 'elsewhere'];
}

function stemsOf({ cause }: RankedCause): Set<string> {
  return new Set(wordsOf(cause).flatMap((word) => (isDistinctive(word) ? word.stem : [])));
}

function absorb(kept: RankedCause, other: RankedCause): RankedCause {
  const isNew = ({ file, line }: Citation) => !kept.evidence.some((it) => it.file === file && it.line === line);
  return {
    ...kept,
    confidence: kept.confidence + (1 - kept.confidence) * other.confidence * AGREEMENT_WEIGHT,
    domains: [...kept.domains, ...other.domains],
    evidence: [...kept.evidence, ...other.evidence.filter(isNew)],
    related_incidents: [...new Set([...kept.related_incidents, ...other.related_incidents])],
  };
}
