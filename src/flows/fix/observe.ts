import * as z from 'zod/mini';
import { findSuspects, renderSuspects } from '../../evidence/suspects.js';
import { showFailure } from '../../execution/first-run.js';
import { parseFailure } from '../../failure/parse.js';
import { openRepository } from '../../git/repository.js';
import { takeSnapshot } from '../../git/snapshot.js';
import { loadIncident } from '../../memory/load.js';
import { search } from '../../recall/search.js';
import type { CodeStep } from '../../runs/flow.js';
import { DejabugError } from '../../system/errors.js';
import { oneLine, plural } from '../../system/text.js';
import { readGuidance } from './guidance.js';
import { readHistory } from './history.js';
import { type FixInput, type Memories, memoriesSchema, type Observation, observationSchema } from './results.js';

export function observeStep(input: FixInput): CodeStep<Observation> {
  const { command, symptom, evidence } = input;
  return {
    kind: 'code',
    id: 'observe',
    title: command ? 'Run the command' : 'Read the symptom',
    phase: 'observe',
    result: observationSchema,
    summarize: ({ failure }) => (failure ? `${failure.kind}: ${oneLine(failure.message, 160)}` : 'no failure seen'),
    async perform({ context, signal }) {
      const repository = await openRepository(context);
      const base = await takeSnapshot(repository);
      const run = command ? await showFailure(repository, base, { ...input, command, signal }) : undefined;
      if (run?.status === 'error') throw new DejabugError(run.reason, 'Mend that and resume, or start again.');
      return {
        base,
        is_reproduced: run?.status === 'reproduced',
        exit_code: run?.exitCode ?? null,
        output: run?.output ?? '',
        failure: run?.failure ?? evidence.find(({ failure }) => failure)?.failure ?? parseFailure(symptom, repository),
      };
    },
  };
}

export function suspectsStep({ base, failure }: Observation): CodeStep<string> {
  return {
    kind: 'code',
    id: 'suspects',
    title: 'Gather suspects',
    phase: 'observe',
    result: z.string(),
    summarize: (suspects) => suspects.split('\n')[0] || 'none',
    perform: async ({ context }) =>
      renderSuspects(await findSuspects(await openRepository(context), failure, { snapshot: base })),
  };
}

export function recallStep({ symptom }: FixInput, { failure }: Observation): CodeStep<Memories> {
  return {
    kind: 'code',
    id: 'recall',
    title: 'Recall',
    phase: 'observe',
    result: memoriesSchema,
    summarize: ({ matches: [best], ruled_out }) =>
      `${best ? `${best.verdict} ${best.id}` : 'no match'}${ruled_out.length > 0 ? `, ${plural(ruled_out.length, 'cause')} ruled out before` : ''}`,
    async perform({ memory }) {
      const results = [];
      for (const query of [failure, symptom]) if (query) results.push(await search(memory, query, { limit: 3 }));
      const ranked = results.flatMap(({ matches }) => matches).sort((a, b) => b.confidence - a.confidence);
      const matches = ranked
        .filter(({ id }, place) => ranked.findIndex((other) => other.id === id) === place)
        .slice(0, 3);
      const best = matches.find(({ verdict, type }) => verdict === 'KNOWN_FIX' && type === 'incident');
      const incident = best && loadIncident(memory, best.id);
      const earlier = readHistory(memory).filter((run) => failure && run.failure?.fingerprint === failure.fingerprint);
      const ruledOut = [
        ...matches.flatMap(({ verdict, ruled_out }) => (/KNOWN_FIX|LIKELY_MATCH/.test(verdict) ? ruled_out : [])),
        ...earlier.flatMap(({ hypotheses }) =>
          hypotheses.flatMap(({ verdict, text }) => (verdict === 'refuted' ? text : [])),
        ),
      ];
      return {
        matches,
        known: incident && {
          id: incident.incident_id,
          cause: incident.root_cause.description,
          kind: incident.root_cause.category,
          file: incident.root_cause.file,
          fix: incident.fix.approach,
          has_proof: incident.proof !== undefined,
        },
        ruled_out: [...new Set(ruledOut)].slice(0, 12),
        guidance: readGuidance(memory),
      };
    },
  };
}
