import { composePrompt, quoted } from '../../agents/prompt.js';
import { loadIncident } from '../../memory/load.js';
import type { Memory } from '../../memory/location.js';
import type { SearchMatch } from '../../recall/ranking/match.js';
import { search } from '../../recall/search.js';
import type { AgentStep, CodeStep } from '../../runs/flow.js';
import { plural } from '../../system/text.js';
import { checkCitations } from './citations.js';
import {
  type AssessInput,
  type Assessment,
  assessmentSchema,
  type CheckedAssessment,
  checkedSchema,
  type Recalled,
  recalledSchema,
} from './results.js';
import { DOMAINS, type Domain, type Route, wordsFor } from './route.js';

const RECALLED_PER_DOMAIN = 4;

export function recallStep({ symptom, failure, evidence }: AssessInput): CodeStep<Recalled> {
  return {
    kind: 'code',
    id: 'recall',
    title: 'Recall past incidents',
    phase: 'recall',
    result: recalledSchema,
    summarize: (recalled) => plural(recalled.length, 'match', 'matches'),
    async perform({ memory }) {
      const matches = new Map<string, SearchMatch>();
      for (const query of [failure, symptom, ...evidence.map(({ title }) => title)]) {
        const found = query ? (await search(memory, query, { limit: 10 })).matches : [];
        for (const match of found)
          if (match.confidence > (matches.get(match.id)?.confidence ?? 0)) matches.set(match.id, match);
      }
      const best = [...matches.values()].sort((a, b) => b.confidence - a.confidence);
      return best.map((match) => ({ ...match, domains: domainsOf(memory, match) }));
    },
  };
}

export function assessStep(input: AssessInput, { domain, signs }: Route, recalled: Recalled): AgentStep<Assessment> {
  const others = input.routes.map((route) => route.domain).filter((other) => other !== domain);
  const incidents = recalled
    .filter(({ domains }) => domains.includes(domain))
    .slice(0, RECALLED_PER_DOMAIN)
    .map(({ id, verdict, one_liner, cause, ruled_out }) =>
      [
        `${id} (${verdict}): ${one_liner}`,
        ...(cause ? [`Cause: ${cause}`] : []),
        ...ruled_out.map((guess) => `Ruled out then: ${guess}`),
      ].join('\n  '),
    );
  return {
    kind: 'agent',
    id: `assess-${domain}`,
    title: `Assess: ${domain}`,
    phase: 'assess',
    lane: domain,
    role: `${domain}-assessor`,
    access: 'read',
    result: assessmentSchema,
    summarize: ({ summary }) => summary,
    prompt: () =>
      composePrompt(
        `Assess this problem from the ${domain} side.`,
        signs.length > 0 ? `It came to you because of: ${signs.join(', ')}.` : 'Nothing in it points to one domain.',
        others.length > 0 && `Other assessors cover: ${others.join(', ')}.`,
        quoted('Symptom', input.symptom, 6000),
        ...input.evidence.map(({ text }) => quoted('Evidence', text, 6000)),
        quoted('Past incidents, which are leads and not facts', incidents.join('\n')),
        REPLY_RULES,
      ),
  };
}

export function checkStep(domain: Domain, reply: Assessment, recalled: Recalled): CodeStep<CheckedAssessment> {
  const ids = recalled.map(({ id }) => id);
  return {
    kind: 'code',
    id: `citations-${domain}`,
    title: `Check citations: ${domain}`,
    phase: 'merge',
    lane: domain,
    result: checkedSchema,
    summarize: ({ causes, rejected }) =>
      `${causes.flatMap(({ evidence }) => evidence).length} exist, ${rejected.length} do not`,
    perform: async (tools) => checkCitations(reply, ids, tools),
  };
}

/** What code does with each field, which is the same for every assessor. */
const REPLY_RULES = `# What to report
- \`causes\`: up to 4, likeliest first. Each is one mechanism in one place that would give this very symptom. Leave out what is merely poor practice. If the cause is not in your domain, give none and say in \`summary\` what you ruled out.
- \`evidence\`: lines that you read, the one that must change first. Code checks that each file and line exists, and ranks a cause without one lower.
- \`confidence\`: 0.8 or more only if you followed the path from the code to the symptom; about 0.5 if the code fits but the rest depends on data or settings that you cannot see; 0.2 for a guess.
- \`check\`: the cheapest observation that would confirm or refute the cause, and what to expect from it. \`action\`: the change to make if it holds.
- \`related_incidents\`: the ids of any past incidents above that have the same cause.
- \`classification\`: "none" if no list of yours fits.`;

/** A likely match goes to every assessor, since a symptom often shows in another domain than its cause. */
function domainsOf(memory: Memory, { id, type, verdict, one_liner, cause }: SearchMatch): Domain[] {
  if (verdict === 'KNOWN_FIX' || verdict === 'LIKELY_MATCH') return [...DOMAINS];
  const incident = type === 'incident' ? loadIncident(memory, id) : undefined;
  const text = [one_liner, cause, incident?.root_cause.category, ...(incident?.tags ?? [])].join(' ');
  return DOMAINS.filter((domain) => wordsFor(domain, text).length > 0);
}
