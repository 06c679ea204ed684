import * as z from 'zod/mini';
import { compareFailures } from '../../failure/compare.js';
import type { Failure } from '../../failure/types.js';
import { loadIncident } from '../../memory/load.js';
import type { Memory } from '../../memory/location.js';
import { isTrusted } from '../../memory/trust.js';
import type { SearchMatch } from '../../recall/ranking/match.js';
import { search } from '../../recall/search.js';
import type { CodeStep, StepLabel } from '../../runs/flow.js';
import { plural } from '../../system/text.js';
import { readGuidance } from '../evolve/guidance.js';
import { readHistory } from '../evolve/history.js';

/** A longer list of refuted guesses would crowd the evidence out of a prompt. */
const MOST_RULED_OUT = 12;

const text = z.string();
const texts = z._default(z.array(text), []);
const matchSchema = z.object({ id: text, verdict: text, one_liner: text, cause: text, ruled_out: texts, tags: texts });
export type Recalled = z.infer<typeof matchSchema>;

const memoriesSchema = z.pipe(
  // An assessment of 0.9.0 stored only the list of matches.
  z.transform((stored: unknown) => (Array.isArray(stored) ? { matches: stored, guidance: '' } : stored)),
  z.object({
    matches: z.array(matchSchema),
    /** The incident whose fix is tried first. */
    known: z.optional(
      z.object({
        id: text,
        cause: text,
        kind: text,
        file: z.optional(text),
        fix: text,
        has_proof: z.boolean(),
        /** Its patch came from elsewhere, and the user has not allowed it to run. */
        is_untrusted: z.optional(z.boolean()),
      }),
    ),
    ruled_out: texts,
    guidance: text,
  }),
);
export type Memories = z.infer<typeof memoriesSchema>;

interface Question {
  failure?: Failure;
  /** Each is searched for by itself, as the failure is. */
  texts: string[];
  limit?: number;
}

/** Searches the stored incidents, and this project's earlier runs of the same failure. */
export function recallStep(label: StepLabel, question: Question): CodeStep<Memories> {
  return {
    ...label,
    kind: 'code',
    result: memoriesSchema,
    summarize: ({ matches: [best], ruled_out }) =>
      `${best ? `${best.verdict} ${best.id}` : 'no match'}${ruled_out.length > 0 ? `, ${plural(ruled_out.length, 'cause')} ruled out before` : ''}`,
    perform: ({ memory }) => recall(memory, question),
  };
}

export function isLikely({ verdict }: { verdict: string }): boolean {
  return verdict === 'KNOWN_FIX' || verdict === 'LIKELY_MATCH';
}

/** For a prompt. */
export function listMatches(matches: Recalled[]): string {
  return matches
    .map(({ id, verdict, one_liner, cause }) => `${id} (${verdict}): ${one_liner}${cause && `\n  Cause: ${cause}`}`)
    .join('\n');
}

async function recall(memory: Memory, { failure, texts, limit = 3 }: Question): Promise<Memories> {
  const found: SearchMatch[] = [];
  for (const query of [failure, ...texts]) if (query) found.push(...(await search(memory, query, { limit })).matches);
  const matches = found
    .sort((a, b) => b.confidence - a.confidence)
    .filter(({ id }, place) => found.findIndex((other) => other.id === id) === place)
    .slice(0, limit)
    .map((match) => ({ ...match, incident: match.type === 'incident' ? loadIncident(memory, match.id) : undefined }));
  const known = matches.find(({ verdict, incident }) => verdict === 'KNOWN_FIX' && incident)?.incident;
  const refuted = readHistory(memory)
    .filter((run) => compareFailures(run.failure, failure) === 'same')
    .flatMap(({ hypotheses }) => hypotheses.flatMap(({ verdict, text }) => (verdict === 'refuted' ? text : [])));
  const ruledOut = new Set([...matches.filter(isLikely).flatMap(({ ruled_out }) => ruled_out), ...refuted]);
  return {
    matches: matches.map(({ incident, ...match }) => ({
      ...match,
      tags: incident ? [incident.root_cause.category, ...incident.tags] : [],
    })),
    known: known && {
      id: known.incident_id,
      cause: known.root_cause.description,
      kind: known.root_cause.category,
      file: known.root_cause.file,
      fix: known.fix.approach,
      has_proof: known.proof !== undefined,
      is_untrusted: known.proof && !(await isTrusted(memory, known.proof.patch)),
    },
    ruled_out: [...ruledOut].slice(0, MOST_RULED_OUT),
    guidance: readGuidance(memory),
  };
}
