import path from 'node:path';
import * as z from 'zod/mini';
import { listFolder, parseJson, randomSuffix, readText, statIfPresent } from '../system/files.js';
import { redactDeep } from '../system/redact.js';
import { parseWith } from '../system/schema.js';
import { time } from './fields.js';
import { checkId } from './ids.js';
import { FORMAT_VERSION } from './incident.js';
import { checkDepth } from './limits.js';
import type { Memory } from './location.js';
import { outcomePlaces } from './sources.js';
import { withWriteLock, writeFiles } from './write.js';

export const RESULTS = ['worked', 'failed', 'modified'] as const;
/** How far the clock of a file server or a teammate may lag behind that of the writer. */
const CLOCK_SKEW_MS = 60_000;

/** What happened to a stored fix later on. `recurred` says that its bug came back, and nothing about the fix. */
const outcomeSchema = z.looseObject({
  incident_id: z.string(),
  outcome: z.enum([...RESULTS, 'recurred']),
  recorded_at: z.prefault(time, () => Date.now()),
  verdict_given: z.optional(z.string()),
  notes: z.optional(z.string()),
  session_id: z.optional(z.string()),
});

export type Outcome = z.output<typeof outcomeSchema>;
export type OutcomeInput = Pick<Outcome, 'incident_id' | 'outcome'> & Partial<Outcome>;

/** Each outcome is a file of its own, so that those from two branches merge without a conflict. */
export async function recordOutcome(memory: Memory, input: OutcomeInput): Promise<Outcome> {
  const remedy = `Give an incident_id, and an outcome of ${RESULTS.join(', ')}.`;
  checkDepth(input, 'The outcome');
  const outcome = redactDeep(parseWith(outcomeSchema, input, { source: 'The outcome', remedy }));
  // The clock in the name orders outcomes that were recorded in the same millisecond.
  const order = String(process.hrtime.bigint() / 1000n).slice(-9);
  const name = `${checkId(outcome.incident_id)}.${Date.now()}.${order}${randomSuffix(4)}.jsonl`;
  const line = `${JSON.stringify({ version: FORMAT_VERSION, ...outcome })}\n`;
  await withWriteLock(memory, () => writeFiles(memory, 'outcomes', new Map([[name, line]])));
  return outcome;
}

/** Oldest first. */
export function loadOutcomes(memory: Memory): Outcome[] {
  // The same line in two stores, as in a checkout and its worktree, is one outcome.
  const lines = new Map<string, Outcome>();
  for (const file of outcomeFiles(memory)) {
    const latest = (statIfPresent(file)?.mtimeMs ?? Date.now()) + CLOCK_SKEW_MS;
    // An outcome with no date, or one later than its file, is put after the line before it. Left in the future, it
    // would override every outcome recorded until then.
    let previous = 0;
    (readText(file) ?? '').split('\n').forEach((line, position) => {
      if (line.trim() === '') return;
      const outcome = z.safeParse(outcomeSchema, parseJson(line)).data;
      if (outcome && line.includes('"recorded_at"') && outcome.recorded_at <= latest) previous = outcome.recorded_at;
      if (outcome)
        lines.set(`${path.basename(file)}:${position}:${line.trim()}`, { ...outcome, recorded_at: previous });
      else memory.context.warn(`Skipped line ${position + 1} of ${file}: it is not an outcome.`);
    });
  }
  return [...lines.values()].sort((a, b) => a.recorded_at - b.recorded_at);
}

export function outcomeFiles(memory: Memory): string[] {
  return outcomePlaces(memory).flatMap((place) => {
    if (statIfPresent(place)?.isFile()) return [place];
    return listFolder(place)
      .filter((name) => name.endsWith('.jsonl'))
      .sort()
      .map((name) => path.join(place, name));
  });
}
