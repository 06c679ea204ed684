import path from 'node:path';
import * as z from 'zod/mini';
import { composePrompt, quoted } from '../../agents/prompt.js';
import { browseCommand, describeBrowser } from '../../evidence/browser/find.js';
import { showFailure } from '../../execution/first-run.js';
import { readInSnapshot } from '../../git/files.js';
import { openRepository } from '../../git/repository.js';
import { editSnapshot } from '../../git/snapshot.js';
import type { Ending } from '../../runs/events.js';
import type { AgentStep, CodeStep, Tools } from '../../runs/flow.js';
import { isCode } from '../../system/file-roles.js';
import { relativePath } from '../../system/paths.js';
import { redact } from '../../system/redact.js';
import { oneLine } from '../../system/text.js';
import { describeCase } from '../fix/case.js';
import { onBase, readContext } from './context/build.js';
import { needFromEither } from './line-up.js';
import { type Repro, seenSchema } from './repro.js';
import { type Assessment, assessmentSchema, type Bug } from './results.js';
import { withSuite } from './suite.js';

/** How often the assessor may propose a reproduction that then does not show the bug. */
export const ASSESSMENTS = 3;

const checkSchema = z.union([seenSchema, z.object({ problem: z.string() })]);

/** The user's command if it fails. Otherwise what the assessor proposes, once dejabug has seen that fail. */
export function establishRepro(bug: Bug): Repro | Ending | undefined {
  const { run, observed } = bug;
  const { command, repro_mode = 'AUTO' } = run.input;
  const { base: start, output, failure } = observed;
  if (command && observed.is_reproduced && repro_mode === 'AUTO')
    return { mode: 'AUTO', command, start, output, failure, isUsers: true };

  const failed: string[] = [];
  while (failed.length < ASSESSMENTS) {
    const id = `repro-${failed.length + 1}`;
    const earlier = failed.map((text) => quoted('An earlier proposal, and why it showed nothing', text, 8000));
    const assessment = needFromEither<Assessment>(run, {
      ...assessor(bug, composePrompt(...earlier)),
      id,
      title: 'Assess how to reproduce it',
      result: assessmentSchema,
      summarize: ({ mode, reason }) => `${mode}: ${reason}`,
      objection: (reply) => objectToAssessment(reply, run.input.repro_mode),
    });
    if (!assessment) return undefined;
    const { mode, steps, command } = assessment;
    if (mode === 'MANUAL') return { mode, start, steps, command: command ?? undefined };
    const checked = run.need(checkStep(bug, `${id}-check`, assessment));
    if (!checked) return undefined;
    if (!('problem' in checked)) return withSuite(bug, { ...checked, mode }, assessment.suite);
    run.findings.checked.push(`Tried ${assessment.script?.file ?? command}: ${oneLine(checked.problem, 200)}`);
    failed.push(`${command}\n${assessment.script?.content ?? ''}\n\n${checked.problem}`);
  }
  return {
    status: 'not_reproduced',
    reason: `None of the assessor's ${ASSESSMENTS} reproductions showed the bug, so no track was started.`,
    remedy: 'Give a failing command with --cmd, add --runs N if it fails only sometimes, or use --repro manual.',
  };
}

/** What the assessor's steps share. `task` is what only this step is told. */
export function assessor(bug: Bug, task: string): Omit<AgentStep<never>, 'id' | 'title' | 'result'> {
  const { setup, line_up, repro_mode } = bug.run.input;
  return {
    ...onBase(bug.observed.base, setup),
    ...line_up.assessor,
    phase: 'context',
    role: 'repro-assessor',
    prompt: (tools) =>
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
  // What is logged is redacted, and what runs is read from the log.
  if ([command, script?.content ?? '', suite ?? ''].some((text) => redact(text) !== text))
    return 'the command or script holds what looks like a credential; read it from the environment or a project file';
  if (mode === 'SEMI_AUTO' && !script?.file.endsWith('.cjs')) return 'SEMI_AUTO needs a script whose name ends in .cjs';
  if (!script) return undefined;
  if (!/^\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(script.file) || !isCode(script.file))
    return "script.file must be a plain relative path with its language's extension";
  return mode === 'AUTO' && !command.includes(script.file) ? `the command must name ${script.file}` : undefined;
}

export function checkStep(bug: Bug, id: string, assessment: Assessment): CodeStep<z.infer<typeof checkSchema>> {
  return {
    kind: 'code',
    id,
    title: 'See it fail',
    phase: 'context',
    result: checkSchema,
    summarize: (checked) => ('problem' in checked ? checked.problem : 'it fails'),
    perform: (tools) => tryAssessment(tools, bug, assessment),
  };
}

async function tryAssessment({ context, signal }: Tools, { run, observed }: Bug, assessment: Assessment) {
  const repository = await openRepository(context);
  const { mode, script: proposed, command: given, failure_sign } = assessment;
  const script = proposed ? relativePath(repository.top, path.join(context.cwd, proposed.file)) : undefined;
  if (script && (await readInSnapshot(repository, observed.base, script)) !== undefined)
    return { problem: `${proposed?.file} exists already. The script must be a new file.` };
  const version = {
    mode: proposed?.content.startsWith('#!') ? '100755' : '100644',
    content: Buffer.from(proposed?.content ?? ''),
  };
  const start = await editSnapshot(repository, observed.base, new Map(script ? [[script, version]] : []));
  const command = mode === 'SEMI_AUTO' ? browseCommand(context, proposed?.file ?? '', given ?? '') : (given ?? '');
  const { status, reason, output, failure } = await showFailure(repository, start, { ...run.input, command, signal });
  if (status !== 'reproduced') return { problem: status === 'error' ? reason : `${reason}\n${output}` };
  if (!output.includes(failure_sign?.trim() ?? ''))
    return { problem: `It fails without printing "${failure_sign}", so for another reason.\n${output}` };
  return { command, start, script, output, failure };
}
