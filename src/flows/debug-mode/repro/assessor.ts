import path from 'node:path';
import * as z from 'zod/mini';
import { composePrompt } from '../../../agents/prompt.js';
import { browseCommand, describeBrowser } from '../../../evidence/browser/find.js';
import { showFailure } from '../../../execution/first-run.js';
import { readInSnapshot } from '../../../git/files.js';
import { openRepository } from '../../../git/repository.js';
import { editSnapshot } from '../../../git/snapshot.js';
import type { CodeStep, StepLabel, Tools } from '../../../runs/flow.js';
import { reader } from '../../../runs/workspaces.js';
import { isCode } from '../../../system/file-roles.js';
import { relativePath } from '../../../system/paths.js';
import { redact } from '../../../system/redact.js';
import { describeCase } from '../../steps/case.js';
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
  if (mode !== (chosenMode ?? mode)) return `the mode must be ${chosenMode}`;
  if (mode === 'MANUAL') return steps.length > 0 ? undefined : 'MANUAL needs steps';
  if (!command?.trim() || !failure_sign?.trim()) return `${mode} needs a command and a failure_sign`;
  // The command is later read from the log, which is redacted, so a credential in it would not survive.
  if ([command, script?.content ?? '', suite ?? ''].some((text) => redact(text) !== text))
    return 'the command or script holds what looks like a credential; read it from the environment or a project file';
  if (mode === 'SEMI_AUTO' && !script?.file.endsWith('.cjs')) return 'SEMI_AUTO needs a script whose name ends in .cjs';
  if (!script) return undefined;
  if (!/^\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(script.file) || !isCode(script.file))
    return "script.file must be a plain relative path with its language's extension";
  return mode === 'AUTO' && !command.includes(script.file) ? `the command must name ${script.file}` : undefined;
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
  const script = proposed ? relativePath(repository.top, path.join(context.cwd, proposed.file)) : undefined;
  if (script && (await readInSnapshot(repository, baseline.base, script)) !== undefined)
    return { problem: `${proposed?.file} exists already. The script must be a new file.` };
  const version = {
    mode: proposed?.content.startsWith('#!') ? '100755' : '100644',
    content: Buffer.from(proposed?.content ?? ''),
  };
  const start = await editSnapshot(repository, baseline.base, new Map(script ? [[script, version]] : []));
  const command = mode === 'SEMI_AUTO' ? browseCommand(context, proposed?.file ?? '', given ?? '') : (given ?? '');
  const { status, reason, output, failure } = await showFailure(repository, start, { ...run.input, command, signal });
  if (status !== 'reproduced') return { problem: status === 'error' ? reason : `${reason}\n${output}` };
  if (!output.includes(failure_sign?.trim() ?? ''))
    return { problem: `It fails without printing "${failure_sign}", so for another reason.\n${output}` };
  return { command, start, script, output, failure };
}
