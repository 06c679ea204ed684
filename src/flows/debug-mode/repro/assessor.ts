import * as z from 'zod/mini';
import { composePrompt } from '../../../agents/prompt.js';
import { browseCommand, describeBrowser } from '../../../evidence/browser/find.js';
import { showFailure } from '../../../execution/first-run.js';
import { openRepository } from '../../../git/repository.js';
import type { CodeStep, StepLabel, Tools } from '../../../runs/flow.js';
import { reader } from '../../../runs/workspaces.js';
import { relativePath } from '../../../system/paths.js';
import { describeCase } from '../../steps/brief.js';
import { addScript, objectToScript, runsScript } from '../../steps/script.js';
import { readContext } from '../context/build.js';
import { type Assessment, type Bug, seenSchema } from '../results.js';

const checkSchema = z.union([seenSchema, z.object({ problem: z.string() })]);

/** What the assessor's steps share. `task` is what only this step is told. */
export function assessor(bug: Bug, task: string) {
  const { setup, line_up, repro_mode } = bug.run.input;
  return {
    ...reader('base', bug.baseline.base, setup),
    ...line_up.assessor,
    role: 'repro-assessor',
    prompt: (tools: Tools) =>
      composePrompt(
        describeCase(bug),
        `Commands run in "${relativePath(tools.memory.project.root, tools.context.cwd) || '.'}" of the project.`,
        describeBrowser(tools.context),
        repro_mode && `The user has chosen the mode ${repro_mode}.`,
        task,
        readContext(tools),
      ),
  };
}

export function objectToAssessment(reply: Assessment, chosenMode?: string): string | undefined {
  const { mode, command, script, failure_sign, steps, suite } = reply;
  if (reply.gave_up?.trim()) return undefined;
  if (mode !== (chosenMode ?? mode)) return `the mode must be ${chosenMode}`;
  if (mode === 'MANUAL') return steps.length > 0 ? undefined : 'MANUAL needs steps';
  if (!command?.trim() || !failure_sign?.trim()) return `${mode} needs a command and a failure_sign`;
  if (mode === 'SEMI_AUTO' && !script?.file.endsWith('.cjs')) return 'SEMI_AUTO needs a script whose name ends in .cjs';
  const isUnnamed = mode === 'AUTO' && script && !runsScript(command, script);
  return objectToScript(script, [command, suite]) ?? (isUnnamed ? `the command must name ${script.file}` : undefined);
}

export function checkStep(label: StepLabel, bug: Bug, assessment: Assessment): CodeStep<z.infer<typeof checkSchema>> {
  return {
    ...label,
    kind: 'code',
    result: checkSchema,
    summarize: (checked) => ('problem' in checked ? checked.problem : 'it fails'),
    perform: (tools) => tryAssessment(tools, bug, assessment),
  };
}

async function tryAssessment({ context, signal }: Tools, { run, baseline }: Bug, assessment: Assessment) {
  const repository = await openRepository(context);
  const { mode, script: proposed, command: given, failure_sign } = assessment;
  const added = proposed
    ? await addScript(repository, baseline.base, proposed)
    : { start: baseline.base, script: undefined };
  if ('problem' in added) return added;
  const { start, script } = added;
  const command = mode === 'SEMI_AUTO' ? browseCommand(context, proposed?.file ?? '', given ?? '') : (given ?? '');
  const { status, reason, output, failure } = await showFailure(repository, start, { ...run.input, command, signal });
  if (status !== 'reproduced') return { problem: status === 'error' ? reason : `${reason}\n${output}` };
  if (!output.includes(failure_sign?.trim() ?? ''))
    return { problem: `It fails without printing "${failure_sign}", so for another reason.\n${output}` };
  return { command, start, script, output, failure };
}
