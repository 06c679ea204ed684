import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../../agents/prompt.js';
import { showFailure } from '../../../execution/first-run.js';
import { AUTO_SUITE } from '../../../execution/suite/find.js';
import { openRepository } from '../../../git/repository.js';
import type { Ending } from '../../../runs/events.js';
import type { CodeStep } from '../../../runs/flow.js';
import { oneLine } from '../../../system/text.js';
import { STEPS } from '../ids.js';
import { needFromEither } from '../line-up.js';
import { type Assessment, assessmentSchema, type Bug } from '../results.js';
import type { Repro } from '../types.js';
import { assessor, checkStep, objectToAssessment } from './assessor.js';
import { automaticRepro } from './automatic.js';
import { manualRepro } from './manual.js';

/** How often the assessor may propose a reproduction that then does not show the bug. */
export const ASSESSMENTS = 3;
const REMEDY = 'Give a failing command with --cmd, add --runs N if it fails only sometimes, or use --repro manual.';

/** The user's command if it fails. Otherwise what the assessor proposes, once dejabug has seen that fail. */
export function establishRepro(bug: Bug): Repro | Ending | undefined {
  const { run, command, baseline } = bug;
  const { repro_mode = 'AUTO' } = run.input;
  const suite = run.input.suite === AUTO_SUITE && !bug.suite ? undefined : run.input.suite;
  if (command && baseline.is_reproduced && repro_mode === 'AUTO')
    return automaticRepro(bug, { ...baseline, command, start: baseline.base }, { mode: 'AUTO', suite, isUsers: true });

  const failed: string[] = [];
  for (let number = 1; number <= ASSESSMENTS; number++) {
    const earlier = failed.map((text) => quoted('An earlier proposal, and why it showed nothing', text, 8000));
    const assessment = needFromEither<Assessment>(run, {
      ...STEPS.repro(number),
      ...assessor(bug, composePrompt(...earlier)),
      result: assessmentSchema,
      summarize: ({ mode, reason }) => `${mode}: ${reason}`,
      objection: (reply) => objectToAssessment(reply, run.input.repro_mode),
    });
    if (!assessment) return undefined;
    const { mode, script, gave_up } = assessment;
    if (gave_up?.trim())
      return {
        status: 'not_reproduced',
        reason: `The assessor found no way to show the bug. ${gave_up}`,
        remedy: REMEDY,
      };
    // A command of the user's that does not show the bug still has to keep passing.
    const usersSuite = suite ?? (mode !== 'SEMI_AUTO' && command === assessment.command ? undefined : command);
    if (mode === 'MANUAL') return manualRepro(bug, assessment, usersSuite);
    const checked = run.need(checkStep(STEPS.reproCheck(number), bug, assessment));
    if (!checked) return undefined;
    if (!('problem' in checked)) {
      const chosen = usersSuite ? { suite: usersSuite } : checkSuite(bug, assessment.suite?.trim(), checked.command);
      return chosen && automaticRepro(bug, checked, { mode, ...chosen });
    }
    run.findings.checked.push(`Tried ${script?.file ?? assessment.command}: ${oneLine(checked.problem, 200)}`);
    failed.push(`${assessment.command}\n${script?.content ?? ''}\n\n${checked.problem}`);
  }
  return {
    status: 'not_reproduced',
    reason: `None of the assessor's ${ASSESSMENTS} reproductions showed the bug, so no track was started.`,
    remedy: REMEDY,
  };
}

/** The assessor's suite is used only if dejabug sees it run. Returns nothing until that is known. */
function checkSuite(bug: Bug, suite: string | undefined, command: string): { suite?: string } | undefined {
  if (!suite || suite === command) return {};
  const outcome = bug.run.attempt(suiteStep(bug, suite));
  if (!outcome) return undefined;
  const problem = outcome.ok ? outcome.value.problem : outcome.problem.message;
  const refusal = problem && `Tried ${suite} as the suite: ${oneLine(problem, 200)}`;
  bug.run.findings.checked.push(refusal || `Suite: ${suite}, named by the assessor.`);
  return problem ? {} : { suite };
}

function suiteStep({ run, baseline }: Bug, command: string): CodeStep<{ problem: string | null }> {
  return {
    ...STEPS.suiteCheck,
    kind: 'code',
    result: z.object({ problem: z.nullable(z.string()) }),
    summarize: ({ problem }) => problem ?? command,
    async perform({ context, signal }) {
      const request = { ...run.input, command, runs: 1, signal };
      const { status, summary, failure } = await showFailure(await openRepository(context), baseline.base, request);
      if (status === 'error') return { problem: summary };
      // A suite that fails already is of use only if it names its failures, so that a new one shows.
      const isUsable = !failure || (failure.kind !== 'timeout' && failure.failing_tests.length > 0);
      return { problem: isUsable ? null : `It gives no test results. ${failure.message}` };
    },
  };
}
