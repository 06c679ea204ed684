import { composePrompt, quoted } from '../../agents/prompt.js';
import type { AgentStep, CodeStep } from '../../runs/flow.js';
import { isLikely, listMatches, type Recalled } from '../steps/recall.js';
import { checkCitations } from './citations.js';
import { STEPS } from './ids.js';
import {
  type AssessInput,
  type Assessment,
  assessmentSchema,
  type CheckedAssessment,
  checkedSchema,
} from './results.js';
import { type Domain, type Route, wordsFor } from './route.js';

/** How many past incidents one assessor is told of. */
const RECALLED_PER_DOMAIN = 4;

export function assessStep(input: AssessInput, { domain, signs }: Route, recalled: Recalled[]): AgentStep<Assessment> {
  const others = input.routes.map((route) => route.domain).filter((other) => other !== domain);
  // A likely match goes to every assessor, since a symptom often shows in another domain than its cause.
  const isInDomain = ({ one_liner, cause, tags }: Recalled) =>
    domain === 'general' || wordsFor(domain, [one_liner, cause, ...tags].join(' ')).length > 0;
  const incidents = recalled.filter((match) => isLikely(match) || isInDomain(match)).slice(0, RECALLED_PER_DOMAIN);
  return {
    ...STEPS.assess(domain),
    kind: 'agent',
    role: `${domain}-assessor`,
    access: 'read',
    result: assessmentSchema,
    summarize: ({ summary }) => summary,
    prompt: () =>
      composePrompt(
        domain !== 'general' && signs.length > 0 && `This problem came to you because of: ${signs.join(', ')}.`,
        others.length > 0 && `Other assessors cover: ${others.join(', ')}.`,
        quoted('Symptom', input.symptom, 6000),
        ...input.evidence.map(({ text }) => quoted('Evidence', text, 6000)),
        quoted('Past incidents, which are leads and not facts', listMatches(incidents)),
        quoted('Ruled out then', incidents.flatMap(({ ruled_out }) => ruled_out).join('\n')),
        `${REPLY_RULES}\n- \`related_incidents\`: ${incidents.length > 0 ? 'the ids of those past incidents that have the same cause' : 'leave it empty'}.`,
      ),
  };
}

export function checkStep(domain: Domain, reply: Assessment, recalled: Recalled[]): CodeStep<CheckedAssessment> {
  const ids = recalled.map(({ id }) => id);
  return {
    ...STEPS.citations(domain),
    kind: 'code',
    result: checkedSchema,
    summarize: ({ causes, rejected }) =>
      `${causes.flatMap(({ evidence }) => evidence).length} exist, ${rejected.length} do not`,
    perform: async (tools) => checkCitations(reply, ids, tools),
  };
}

/** What code does with each field, which is the same for every assessor. */
const REPLY_RULES = `# What to report
- \`causes\`: up to 4, likeliest first. Each is one mechanism in one place that would give this very symptom. Leave out what is merely poor practice. Your lists say where to look first, not what you may report: give a cause that you see in any domain. If you find none, give none and say in \`summary\` what you ruled out. That is a useful answer, and an invented cause is not.
- \`evidence\`: lines that you read, the one that must change first. Code checks that each file and line exists, and ranks a cause without one lower.
- \`confidence\`: 0.8 or more only if you followed the path from the code to the symptom; about 0.5 if the code fits but the rest depends on data or settings that you cannot see; 0.2 for a guess.
- \`check\`: the cheapest observation that would confirm or refute the cause, and what to expect from it. \`action\`: the change to make if it holds.
- \`classification\`: "none" if no list of yours fits.`;
