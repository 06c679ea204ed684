import type { Assessment, Citation } from './results.js';
import { DOMAINS, type Domain } from './route.js';

/** A cause that cites no line that exists is a guess. */
const UNCITED_WEIGHT = 0.5;
/** Assessors read the same code with the same model, so a second one's agreement is worth less than its word. */
const AGREEMENT_WEIGHT = 0.5;
const NEAR_LINES = 2;
const SHARED_WORDS = 0.6;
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
  const merged: RankedCause[] = [];
  for (const cause of all.sort(byMerit)) {
    const same = merged.find((other) => isSame(cause, other));
    if (same) absorb(same, cause);
    else merged.push(cause);
  }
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

/** Two causes from one assessor are never merged: it listed them as alternatives. */
function isSame(a: RankedCause, b: RankedCause): boolean {
  if (a.domains.some((domain) => b.domains.includes(domain))) return false;
  const [here, there] = [a.evidence[0], b.evidence[0]];
  if (here && there) return here.file === there.file && Math.abs(here.line - there.line) <= NEAR_LINES;
  const [ours, theirs] = [wordsIn(a.cause), wordsIn(b.cause)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return shared > 0 && shared >= SHARED_WORDS * Math.max(ours.size, theirs.size);
}

function absorb(kept: RankedCause, other: RankedCause): void {
  const isNew = ({ file, line }: Citation) => !kept.evidence.some((it) => it.file === file && it.line === line);
  kept.confidence += (1 - kept.confidence) * other.confidence * AGREEMENT_WEIGHT;
  kept.domains = [...kept.domains, ...other.domains];
  kept.evidence = [...kept.evidence, ...other.evidence.filter(isNew)];
  kept.related_incidents = [...new Set([...kept.related_incidents, ...other.related_incidents])];
}

function wordsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{L}\d_]{4,}/gu));
}
