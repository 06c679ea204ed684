import * as z from 'zod/mini';
import { composePrompt, locationProblem, quoted } from '../../agents/prompt.js';
import type { Ending } from '../../runs/events.js';
import type { AgentStep, CodeStep } from '../../runs/flow.js';
import type { Findings } from '../../runs/view/types.js';
import { reader } from '../../runs/workspaces.js';
import { cutMiddle, plural } from '../../system/text.js';
import { describeCase, describeCode, describeSuspects } from '../steps/brief.js';
import { type Cause, causeFrom } from '../steps/cause.js';
import { checkAll } from './check.js';
import { objectToExperiment } from './experiment.js';
import { hypothesisId, STEPS, WORKTREE } from './ids.js';
import { describeLeads, describeTries, type Inquiry } from './inquiry.js';
import {
  type CheckedHypothesis,
  type Localization,
  localizationSchema,
  type Proposal,
  proposalSchema,
} from './results.js';

/** Rounds of hypotheses in a first diagnosis. The second follows only when every hypothesis of the first is refuted. */
const ROUNDS = 2;
const MORE_TO_GO_ON = 'Start again with more to go on: a fuller symptom, --evidence FILE or --hypothesis TEXT.';

/** From the evidence to one cause in the code. A later `pass` follows a fixer's objection, and has one round. */
export function diagnose(bug: Inquiry, pass: number): Cause | Ending | undefined {
  const { run, hypotheses } = bug;
  for (let left = pass === 1 ? ROUNDS : 1; left > 0; left--) {
    const round = ++bug.rounds;
    const given = round === 1 && run.input.hypotheses.length > 0;
    const proposal = given ? { ...run.input, gave_up: null } : run.need(hypothesizeStep(bug, round));
    if (!proposal) return undefined;
    if (proposal.hypotheses.length === 0)
      return {
        status: 'no_code_fix',
        reason: `No cause could be proposed. ${proposal.gave_up}`,
        remedy: MORE_TO_GO_ON,
      };
    const numbered = proposal.hypotheses.map((item, place) => ({
      id: hypothesisId(hypotheses.length + place),
      ...item,
    }));
    const checked = checkAll(bug, numbered);
    hypotheses.push(...checked);
    reportHypotheses(run.findings, hypotheses, checked);
    if (checked.some(({ verdict }) => !verdict)) return undefined;
    if (checked.some(({ verdict }) => verdict !== 'refuted')) break;
  }

  const found = run.need<Localization>((pass === 1 && soleCauseStep(hypotheses)) || localizeStep(bug, pass));
  if (!found) return undefined;
  if (found.found === 'nowhere')
    return {
      status: 'no_code_fix',
      reason: `No cause was found in the code. ${found.root_cause}`,
      remedy: MORE_TO_GO_ON,
    };
  const cause = {
    ...causeFrom(found.found === 'in_code' ? found : { ...found, file: null }),
    supported_hypothesis_id: found.supported_hypothesis_id ?? undefined,
  };
  run.findings.diagnosis = cause;
  return cause.file ? cause : { status: 'no_code_fix', reason: `The cause lies outside the code. ${cause.root_cause}` };
}

function reportHypotheses(findings: Findings, all: CheckedHypothesis[], latest: CheckedHypothesis[]): void {
  findings.hypotheses = all;
  findings.state.hypotheses = all.map(
    ({ verdict: _verdict, evidence: _evidence, observed: _seen, cause: _cause, ...rest }) => rest,
  );
  findings.state.check_results = all.flatMap(({ id, evidence, verdict, observed }) =>
    verdict ? { hypothesis_id: id, evidence, verdict, observed } : [],
  );
  findings.checked.push(...latest.flatMap(({ id, verdict, text }) => (verdict ? `${id} ${verdict}: ${text}` : [])));
}

function hypothesizeStep(bug: Inquiry, round: number): AgentStep<Proposal> {
  const [earlier, tries] = [[...bug.hypotheses], [...bug.tries]];
  return {
    ...reader(WORKTREE, bug.baseline.base, bug.run.input.setup),
    ...STEPS.hypothesize(round),
    role: 'hypothesizer',
    result: proposalSchema,
    summarize: ({ hypotheses }) => plural(hypotheses.length, 'hypothesis', 'hypotheses'),
    objection: ({ hypotheses, gave_up }, folder) =>
      hypotheses.length === 0 && !gave_up?.trim()
        ? 'give a hypothesis, or say in gave_up what is missing'
        : hypotheses.map(({ experiment }) => objectToExperiment(experiment, folder)).find(Boolean),
    prompt: () =>
      composePrompt(
        describeCase(bug, { inFull: true }),
        describeCode(bug),
        describeSuspects(bug),
        describeLeads(bug),
        describeTries(tries),
        quoted('Checked just now', listHypotheses(earlier), 12_000),
        !bug.run.settings.experiments && 'This project has switched experiments off, so `experiment` is null.',
      ),
  };
}

/** A localizer weighs rivals. With one supported hypothesis, whose checker named the line, there is nothing to weigh. */
function soleCauseStep(hypotheses: CheckedHypothesis[]): CodeStep<Localization> | undefined {
  const [only, rival] = hypotheses.filter(({ verdict }) => verdict === 'supported');
  const cause = only?.cause;
  if (!only || rival || !cause?.file || !cause.line) return undefined;
  return {
    ...STEPS.localize(1),
    kind: 'code',
    result: localizationSchema,
    summarize: ({ file, line }) => `${file}:${line}, from the check of ${only.id}`,
    perform: async () => ({ found: 'in_code', ...cause, supported_hypothesis_id: only.id }),
  };
}

function localizeStep(bug: Inquiry, pass: number): AgentStep<Localization> {
  const [hypotheses, tries] = [[...bug.hypotheses], [...bug.tries]];
  const refuted = hypotheses.flatMap(({ id, verdict }) => (verdict === 'refuted' ? id : []));
  const open = hypotheses.flatMap(({ id }) => (refuted.includes(id) ? [] : id));
  return {
    ...reader(WORKTREE, bug.baseline.base, bug.run.input.setup),
    ...STEPS.localize(pass),
    role: 'localizer',
    // Hosts refuse an empty enum, so the refuted ids stand in and `objection` turns them down.
    result: z.extend(localizationSchema, {
      supported_hypothesis_id: z.nullable(z.enum(open.length > 0 ? open : refuted)),
    }),
    summarize: ({ found, file, line }) => (found === 'in_code' ? `${file}:${line}` : found.replace('_', ' ')),
    prompt: () =>
      composePrompt(
        describeCase(bug),
        quoted('Checked hypotheses', listHypotheses(hypotheses), 16_000),
        describeTries(tries),
      ),
    objection({ found, file, line, supported_hypothesis_id: id }, folder) {
      if (id !== null && refuted.includes(id)) return `supported_hypothesis_id must be null, since ${id} was refuted`;
      if (found !== 'in_code') return undefined;
      return file && line !== null
        ? locationProblem(folder, file, line)
        : 'a cause in the code needs its file and line';
    },
  };
}

function listHypotheses(hypotheses: CheckedHypothesis[]): string {
  const list = hypotheses.map(({ id, text, verdict, evidence = '', observed }) => {
    const seen = observed ? `\n  Observed: ${cutMiddle(observed, 1000)}` : '';
    return `${id} (${verdict}): ${text}\n  Evidence: ${evidence.slice(0, 2000)}${seen}`;
  });
  return list.join('\n');
}
