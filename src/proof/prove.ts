import { stripSnapshot } from '../evidence/probes/files.js';
import { findDependencyChanges } from '../execution/dependencies.js';
import { explain, KEPT_OUTPUT } from '../execution/first-run.js';
import { readInvocation } from '../execution/invocation.js';
import { findSuite } from '../execution/suite/find.js';
import { readWorktreeSettings } from '../execution/worktree/settings.js';
import { withWorktree } from '../execution/worktree/worktree.js';
import { excerptOf } from '../failure/excerpt.js';
import { diffSnapshots, listChanges, listHunks } from '../git/changes.js';
import { fromRoot, type Repository, workingFolder } from '../git/repository.js';
import { commitUnder, type Snapshot } from '../git/snapshot.js';
import { describeTestChanges, type ProofRecord } from '../memory/proof-record.js';
import { DejabugError, expectedOrThrow } from '../system/errors.js';
import { isCode } from '../system/file-roles.js';
import { relativePath } from '../system/paths.js';
import { shellOf } from '../system/platform/shell-choice.js';
import { redact, redactDeep } from '../system/redact.js';
import { cutMiddle } from '../system/text.js';
import { describeConflicts, patchSnapshot } from './apply.js';
import { recordablePatch } from './needed-files.js';
import { checkChangeIsRun, warnOfHiddenEdits } from './rules/differences.js';
import { withoutRemovedMarks } from './rules/expected-failures.js';
import { checkHonesty } from './rules/honesty.js';
import { checkPassing } from './rules/passing.js';
import { reproduce, reproduceAgain } from './rules/reproduction.js';
import { checkSuite } from './rules/suite.js';
import { swapTests, warnIfOnlyTestsChange } from './rules/test-files.js';
import type { ProofRequest, ProofSession } from './session.js';
import { describeCount, explainRejection, type ProofResult, type Rejection } from './verdict.js';

export type { ProofRequest };

type Accepted = Pick<ProofRecord, 'test_changes_accepted' | 'commit' | 'suite' | 'suite_summary'> &
  Partial<Pick<ProofRecord, 'patch' | 'left_out'>>;

const NO_RUNS = { runs: 0, failures: 0 };

/**
 * Decides by running, in a throwaway worktree, whether a change mends what a command shows. Every outcome is data, an
 * abort through `signal` too: that is an `error`, and leaves no process or worktree.
 */
export async function prove(repository: Repository, request: ProofRequest): Promise<ProofResult> {
  let snapshot = request.base;
  let session: ProofSession | undefined;
  let outcome: Rejection | Accepted;
  try {
    snapshot = await resolveChange(repository, request);
    await requireSetup(repository, request, snapshot);
    const facts = await readFacts(repository, request, snapshot);
    outcome = await withWorktree(
      repository,
      request.base,
      { ...request, name: 'proof', laterSnapshot: snapshot },
      (worktree) => {
        session = {
          ...facts,
          worktree,
          ready: request.base,
          before: NO_RUNS,
          after: NO_RUNS,
          warnings: [],
          executions: [],
        };
        return judge(session);
      },
    );
  } catch (error) {
    outcome = { status: 'error', summary: request.signal?.aborted ? 'The proof was cancelled.' : describeError(error) };
  }

  const { before, after, failing, withChange } = session ?? { before: NO_RUNS, after: NO_RUNS };
  const diff = await diffSnapshots(repository, request.base, snapshot);
  const bug = failing && {
    failure: redactDeep(failing.failure),
    output: redact(excerptOf(failing.output, KEPT_OUTPUT)),
  };
  const output_after = withChange && redact(cutMiddle(withChange.output, KEPT_OUTPUT));
  const warnings = redactDeep(
    (session?.warnings ?? []).map((warning) => ({
      ...warning,
      file: warning.file && fromRoot(repository, warning.file),
    })),
  );
  const facts = { ...bug, output_after, warnings, before, after, snapshot, ...diff };
  if ('status' in outcome) {
    const faults = redactDeep(
      (outcome.faults ?? []).map((fault) => ({ ...fault, file: fromRoot(repository, fault.file) })),
    );
    const { status, is_partial } = outcome;
    return { status, is_partial, ...explainRejection({ ...outcome, faults }), faults, ...facts };
  }
  const shell = shellOf(request.command, repository.context.env).name;
  const proof: ProofRecord = {
    command: request.command,
    cwd: relativePath(repository.root, workingFolder(repository, request)) || undefined,
    suite: outcome.suite,
    suite_summary: outcome.suite_summary,
    shell: shell === 'bash' ? undefined : shell,
    setup: request.setup,
    runs: request.runs,
    timeout_ms: request.timeoutMs,
    test_files: request.testFiles,
    commit: outcome.commit,
    before,
    after,
    test_changes_accepted: outcome.test_changes_accepted,
    test_changes_consent: outcome.test_changes_accepted ? request.testChangesConsent : undefined,
    patch: outcome.patch ?? diff.patch,
    left_out: outcome.left_out,
    warnings,
    proven_at: Date.now(),
  };
  return { status: 'proven', ...explain(describeProof(proof)), faults: [], ...facts, proof };
}

async function judge(session: ProofSession): Promise<Rejection | Accepted> {
  const { repository, request, invocation, base, change } = session;
  await warnOfHiddenEdits(session);
  const reproduction = await reproduce(session);
  if ('status' in reproduction) return checkChangeIsRun(session, reproduction);
  const passing = await checkPassing(session);
  if ('status' in passing) return checkChangeIsRun(session, passing);
  const original = await swapTests(repository, invocation, { product: change, tests: base });
  const evidence = { ...reproduction, passing, restored: await withoutRemovedMarks(session, original) };
  const rejection = (await checkHonesty(session, evidence)) ?? (await reproduceAgain(session, reproduction));
  if (rejection) return rejection;
  const suite = await checkSuite(session, evidence);
  if ('status' in suite) return suite;
  await warnIfOnlyTestsChange(session);
  const commit = await commitUnder(repository, base);
  return {
    commit,
    suite: suite.command,
    suite_summary: suite.summary && redact(suite.summary),
    test_changes_accepted: request.acceptsTestChanges === true && original !== change,
    ...(!request.isUnstored && (await recordablePatch(session, commit))),
  };
}

async function resolveChange(repository: Repository, { base, change }: ProofRequest): Promise<Snapshot> {
  const patched =
    typeof change === 'string' ? { snapshot: change } : await patchSnapshot(repository, base, change.patch);
  if ('conflicts' in patched)
    throw new DejabugError(
      `The patch does not fit its base:\n${describeConflicts(patched.conflicts)}`,
      'Make it anew.',
    );
  const { snapshot, problems } = await stripSnapshot(repository, base, patched.snapshot);
  if (problems.length === 0) return snapshot;
  throw new DejabugError(`Probes cannot be stripped safely:\n${describeConflicts(problems)}.`, 'Mend or remove them.');
}

async function requireSetup(repository: Repository, { base, setup }: ProofRequest, change: Snapshot): Promise<void> {
  if (setup ?? readWorktreeSettings(repository.root).setup) return;
  const files = await findDependencyChanges(repository, base, change);
  if (files.length === 0) return;
  throw new DejabugError(
    `The change alters the dependencies (${files.join(', ')}), so each side needs its own install.`,
    'Give the install command as a setup command: --setup "npm install", or "worktree.setup" in .claude/dejabug.json.',
  );
}

async function readFacts(repository: Repository, request: ProofRequest, change: Snapshot) {
  const { base, command, testFiles } = request;
  const cwd = workingFolder(repository, request);
  const changes = await listChanges(repository, base, change);
  const suite = await findSuite(
    repository,
    base,
    request,
    changes.map(({ file }) => file),
  );
  const commands = [command, suite?.command ?? ''];
  const invocation = await readInvocation(repository, base, { commands, cwd, testFiles });
  // A script that comes with the change and that the command itself names is its reproduction, whatever it is called.
  for (const { file, before } of changes) {
    const isNamed = invocation.paths.has(file) && command.includes(file.slice(file.lastIndexOf('/') + 1));
    if (!before && isNamed && isCode(file)) invocation.testFiles.add(file);
  }
  return { repository, request, base, change, invocation, suite, hunks: await listHunks(repository, base, change) };
}

function describeError(error: unknown): string {
  const expected = expectedOrThrow(error);
  return `${expected.message}\n${expected.remedy}`;
}

function describeProof(proof: ProofRecord): string {
  const { before, after, suite_summary } = proof;
  return [
    before.runs === 1 && after.runs === 1
      ? 'The command fails without the change, and passes with it.'
      : `The command failed in ${describeCount(before)} without the change, and in ${describeCount(after)} with it.`,
    suite_summary,
    describeTestChanges(proof),
  ]
    .filter(Boolean)
    .join(' ');
}
