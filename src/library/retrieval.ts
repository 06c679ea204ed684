import * as z from 'zod/mini';
import { loadIncident, loadPattern } from '../memory/load.js';
import { search } from '../recall/search.js';
import { fileContextOf, fileHistory } from '../recall/views/file-history.js';
import { withView } from '../recall/views/open.js';
import { ACTIONS, renderMatches } from '../recall/views/render.js';
import { sessionContextOf, summarize } from '../recall/views/summary.js';
import { parseWith } from '../system/schema.js';
import { estimateTokens, oneLine, plural } from '../system/text.js';
import { memoryOf } from './memory.js';
import type { ConfigOption, RetrievalOptions } from './options.js';
import type { Incident, Pattern } from './records.js';
import type {
  CompactIncident,
  CompactPattern,
  FileContext,
  ProgressiveResult,
  RetrievalResult,
  SessionContext,
  VerdictResult,
} from './results.js';

/** One line for each match. */
export async function checkMemoryProgressive(
  symptom: string,
  options: RetrievalOptions = {},
): Promise<ProgressiveResult> {
  const { verdict, matches, tokens_used, summary } = await find(symptom, options);
  return {
    verdict,
    summary,
    matches: matches.map((match) => ({ ...match, detail_command: `/debugger-detail ${match.id}` })),
    total_matches: matches.length,
    tokens_used,
    action: ACTIONS[verdict],
  };
}

/** The matching records, whole. */
export async function checkMemory(symptom: string, options: RetrievalOptions = {}): Promise<RetrievalResult> {
  const { incidents, patterns, confidence } = recordsOf(await find(symptom, options));
  const retrieval_method = patterns.length === 0 ? 'incident' : incidents.length === 0 ? 'pattern' : 'hybrid';
  const tokens_used = [...incidents, ...patterns].reduce(
    (sum, record) => sum + estimateTokens(JSON.stringify(record)),
    0,
  );
  return { incidents, patterns, confidence, retrieval_method, tokens_used };
}

/** The matching records, shortened. */
export async function checkMemoryWithVerdict(symptom: string, options: RetrievalOptions = {}): Promise<VerdictResult> {
  const found = await find(symptom, options);
  const { verdict, summary, memory } = found;
  const { confidence, incidents, patterns } = recordsOf(found);
  const compact = { incidents: incidents.map(compactIncident), patterns: patterns.map(compactPattern) };
  const tokens_used = estimateTokens(JSON.stringify(compact));
  return {
    verdict,
    summary,
    confidence,
    context: renderMatches(memory.context, found),
    ...compact,
    tokens_used,
    action: ACTIONS[verdict],
  };
}

export async function generateSessionContext(config?: ConfigOption): Promise<SessionContext> {
  const memory = memoryOf(config);
  return sessionContextOf(memory.context, await withView(memory, summarize));
}

export async function checkFileContext(file: string, config?: ConfigOption): Promise<FileContext> {
  const memory = memoryOf(config);
  return fileContextOf(memory.context, await fileHistory(memory, file));
}

const requestSchema = z.object({
  symptom: z.string(),
  similarity_threshold: z.optional(z.number().check(z.gte(0), z.lte(1))),
  max_results: z.optional(z.number().check(z.gte(1))),
});

async function find(symptom: string, { memoryConfig: config, ...options }: RetrievalOptions) {
  const { similarity_threshold = config?.defaultSimilarityThreshold, max_results = config?.defaultMaxResults } =
    options;
  const remedy = 'Give the symptom as a string, a threshold from 0 to 1, and a limit of 1 or more.';
  parseWith(requestSchema, { symptom, similarity_threshold, max_results }, { source: 'The search', remedy });
  const memory = memoryOf(config);
  const result = await search(memory, symptom, { threshold: similarity_threshold, limit: max_results });
  const [best] = result.matches;
  const summary = best ? `${plural(result.matches.length, 'match', 'matches')}. Best: ${best.one_liner}` : 'No match.';
  return { ...result, memory, summary };
}

function recordsOf({ memory, matches }: Awaited<ReturnType<typeof find>>) {
  const incidents = matches.flatMap(({ type, id, confidence }) => {
    const incident = type === 'incident' && loadIncident(memory, id);
    return incident ? { ...incident, similarity_score: confidence } : [];
  });
  const patterns = matches.flatMap(({ type, id }) => (type === 'pattern' && loadPattern(memory, id)) || []);
  return { incidents, patterns, confidence: matches[0]?.confidence ?? 0 };
}

function compactIncident(incident: Incident): CompactIncident {
  const { root_cause, fix } = incident;
  return {
    id: incident.incident_id,
    ts: incident.timestamp,
    sym: oneLine(incident.symptom, 80),
    rc: { d: oneLine(root_cause.description, 100), cat: root_cause.category, conf: root_cause.confidence },
    fix: { a: oneLine(fix.approach, 80), n: fix.changes.length },
    v: ({ verified: 'V', partial: 'P', unverified: 'U' } as const)[incident.verification.status],
    t: incident.tags.slice(0, 5),
    q: incident.completeness.quality_score,
    sim: incident.similarity_score,
  };
}

function compactPattern(pattern: Pattern): CompactPattern {
  return {
    id: pattern.pattern_id,
    n: pattern.usage_history.total_uses,
    desc: oneLine(pattern.description, 100),
    sig: pattern.detection_signature.slice(0, 5),
    fix: oneLine(pattern.solution_template, 150),
    sr: pattern.success_rate,
    cat: pattern.tags[0] ?? 'general',
    t: pattern.tags.slice(0, 5),
    last: pattern.last_used,
  };
}
