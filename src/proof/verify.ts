import fs from 'node:fs';
import path from 'node:path';
import { listProbes, type Probe } from '../evidence/probes/files.js';
import type { RunRequest } from '../execution/execute.js';
import { explain, type FirstRun, showFailure } from '../execution/first-run.js';
import { testAndError } from '../failure/wording.js';
import { listSubmodules } from '../git/files.js';
import { parsePatch } from '../git/patch.js';
import { openRepository, type Repository, toTop } from '../git/repository.js';
import { readCheckout, type Snapshot } from '../git/snapshot.js';
import { summarizeChange } from '../git/summarize-change.js';
import type { FixNotes } from '../memory/explain.js';
import { openMemory } from '../memory/location.js';
import { filesOfFix } from '../memory/proof-record.js';
import { remember } from '../recall/remember.js';
import type { Context } from '../system/context.js';
import { DejabugError, expectedOrThrow } from '../system/errors.js';
import { findProject } from '../system/project.js';
import { isSocketDenied, LEAVE_SANDBOX } from '../system/sandbox.js';
import { oneLine } from '../system/text.js';
import { type ProofRequest, prove } from './prove.js';
import { PASSES_SINCE_START } from './rules/differences.js';
import { type Base, chooseBase, saveStart } from './start.js';
import type { ProofResult } from './verdict.js';

export interface VerifyRequest extends Omit<ProofRequest, 'base' | 'change'> {
  /** A revision. Without it, the last start or HEAD. */
  base?: string;
  /** With it, a proven fix is stored. */
  account?: FixNotes;
}

export type Verification = ProofResult & {
  base: string;
  /** The proof ran without them, but they are still in the user's files. */
  probes_left: Probe[];
  incident?: { id: string; is_recurrence: boolean };
};

/** Takes the user's files as the base of the next proof, and runs the failing command on them. */
export async function startProof(
  context: Context,
  request: Partial<RunRequest>,
): Promise<FirstRun | { status: 'started'; reason: string }> {
  const { command } = request;
  if (command) checkOutputIsSeen(context, command);
  const repository = await openRepository(context);
  const { snapshot, head } = await readCheckout(repository);
  const start = { version: 1, snapshot, head, command, at: Date.now() } as const;
  saveStart(repository, start);
  if (!command) return { status: 'started', reason: 'No command was given, so nothing was run.' };
  const run = await showFailure(repository, snapshot, { ...request, command });
  if (run.status === 'reproduced' && !request.runs) saveStart(repository, { ...start, isReproduced: true });
  return run;
}

/** Proves the change in the user's files. */
export async function verify(context: Context, request: VerifyRequest): Promise<Verification> {
  checkOutputIsSeen(context, request.command);
  const repository = await openRepository(context);
  const checkout = await readCheckout(repository);
  const change = checkout.snapshot;
  const base = await chooseBase(repository, request, checkout);
  const leftOut = await describeSubmoduleEdits(repository, change);
  for (const warning of leftOut) context.warn(warning);
  const result = await prove(repository, { ...request, isUnstored: !request.account, base: base.snapshot, change });
  // The fix may be in what was left out, so this run cannot speak against it.
  if (result.status === 'still_failing' && leftOut.length > 0)
    return { ...result, status: 'error', ...explain(leftOut.join('\n')), base: base.name, probes_left: [] };
  if (result.status !== 'proven') return { ...explainByBase(result, base, request), base: base.name, probes_left: [] };
  if (base.start) saveStart(repository, { ...base.start, isProven: true, proven: result.snapshot });
  return {
    ...result,
    base: base.name,
    probes_left: await listProbes(repository, { checkout }),
    incident: request.account && (await rememberFix(repository, result, request.account)),
  };
}

/** What is known of the start may tell better than the prover can why the command passes on the base. */
function explainByBase(result: ProofResult, { start, usedStart }: Base, { command }: VerifyRequest): ProofResult {
  if (result.status !== 'not_reproduced') return result;
  if (start?.isReproduced && start.command === command)
    return { ...result, status: 'error', ...explain(PASSES_SINCE_START) };
  if (!usedStart) return result;
  const summary = `The last start has proved a fix, and the command passes with that fix, so it does not show a bug that these further edits mend. Add a test that does. If the edits belong to that same fix, add --base ${usedStart.slice(0, 12)}.`;
  return { ...result, ...explain(summary) };
}

/** Without a runner's output, a test that was made to exit early would pass for one that was mended. */
export function checkOutputIsSeen(context: Context, command: string): void {
  const usesNode =
    /\b(?:node|npm|npx|pnpm|yarn)\b/.test(command) ||
    fs.existsSync(path.join(findProject(context).root, 'package.json'));
  if (usesNode && isSocketDenied(context))
    throw new DejabugError(
      "Codex's sandbox swallows what Node programs print, and a proof has to read it.",
      LEAVE_SANDBOX,
    );
}

async function rememberFix(repository: Repository, result: ProofResult & { status: 'proven' }, account: FixNotes) {
  const { failure, output, proof } = result;
  const files = filesOfFix(result.files, proof);
  const patches = parsePatch(proof.patch);
  // A proof's paths start at the top of the repository, and it may leave a file out.
  const hunksOf = (file: string) => patches.find((patch) => patch.file === toTop(repository, file))?.hunks ?? [];
  const change = files.map((file) => ({ file, change: 'modify' as const, hunks: hunksOf(file) }));
  const { cause, fix = summarizeChange(change), symptom, ...details } = account;

  const title = symptom ?? oneLine(failure ? testAndError(failure) : '', 160);
  const input = { ...details, symptom: `${title}\n${output}`, root_cause: cause, fix, files_changed: files, failure };
  try {
    const { id, isRecurrence } = await remember(openMemory(repository.context), input, { proof });
    return { id, is_recurrence: isRecurrence };
  } catch (error) {
    const expected = expectedOrThrow(error);
    throw new DejabugError(`The fix is proven, but could not be stored: ${expected.message}`, expected.remedy);
  }
}

async function describeSubmoduleEdits(repository: Repository, snapshot: Snapshot): Promise<string[]> {
  const { context, top } = repository;
  const edits: string[] = [];
  for (const { folder } of await listSubmodules(repository, snapshot)) {
    const submodule = await openRepository({ ...context, cwd: `${top}/${folder}` });
    if (await submodule.git(['status', '--porcelain']))
      edits.push(`Uncommitted edits in the submodule ${folder} are left out. Commit them there, or verify inside it.`);
  }
  return edits;
}
