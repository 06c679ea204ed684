import type { RunRequest } from '../execution/execute.js';
import { showFailure } from '../execution/first-run.js';
import { parseOutput } from '../failure/parse.js';
import type { Failure } from '../failure/types.js';
import { testAndError } from '../failure/wording.js';
import { type Repository, toTop } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import type { Memory } from '../memory/location.js';
import { prove } from '../proof/prove.js';
import type { ProofResult } from '../proof/verdict.js';
import { search } from '../recall/search.js';
import { expectedOrThrow } from '../system/errors.js';
import { isTestFile } from '../system/file-roles.js';
import { oneLine } from '../system/text.js';
import type { Finding, Level } from './finding.js';
import { describeFault } from './lines.js';
import { findWaiver, type Waiver } from './waivers.js';

export interface CommandReview {
  proof: ProofResult;
  /** One sentence on what the command showed. */
  summary: string;
  findings: Finding[];
}

interface Branch {
  memory: Memory;
  repository: Repository;
  base: Snapshot;
  change: Snapshot;
  waivers: Waiver[];
}

/** GitHub shows ten annotations of a kind for each step. More failures than that usually share one cause. */
const MOST_FAILURES = 10;

/** Proves a branch with a command. A branch that fixes no bug only has to pass it. */
export async function reviewCommand(branch: Branch, request: RunRequest): Promise<CommandReview> {
  const { repository, base, change, waivers } = branch;
  const attempt = (acceptsTestChanges: boolean) =>
    prove(repository, { ...request, base, change, acceptsTestChanges, isUnstored: true, mayFixNothing: true });
  const first = await attempt(false);
  request.signal?.throwIfAborted();
  const review = await judge(branch, request, first);
  const isWaived = review.findings.every((finding) => finding.level !== 'error' || findWaiver(waivers, finding));
  if (first.status !== 'tests_changed' || !isWaived) return review;
  // The prover stopped at the edited tests. With those waived, its later checks are still due.
  const second = await judge(branch, request, await attempt(true));
  return { ...second, findings: [...review.findings, ...second.findings] };
}

async function judge(branch: Branch, request: RunRequest, proof: ProofResult): Promise<CommandReview> {
  const { repository } = branch;
  const at = (file?: string, line?: number | null) => ({
    file: file ? toTop(repository, file) : null,
    line: line ?? null,
  });
  const general = (rule: string, level: Level, message: string): Finding => ({ rule, level, message, ...at() });
  // The command is all that the user asked to run, so the lack of a wider suite is no finding.
  const warnings = proof.warnings
    .filter(({ rule }) => rule !== 'no_suite')
    .map(({ rule, message, file, line }): Finding => ({ rule, level: 'warning', message, ...at(file, line) }));
  const conclude = (summary: string, findings: Finding[] = []) => ({
    proof,
    summary,
    findings: [...findings, ...warnings],
  });
  const fail = async (summary: string, output = '') =>
    conclude(summary, await explainFailures(branch, output, summary));

  switch (proof.status) {
    case 'proven':
      return conclude(`Proven. ${proof.summary}`);
    case 'still_failing':
      return fail('The command fails on the branch. It fails without the change too.', proof.output_after);
    case 'not_reproduced':
    case 'error':
      break;
    default: {
      const faults = proof.faults.map((fault) => ({
        ...general('proof_rejected', 'error', `${describeFault(fault)} The proof was rejected as ${proof.status}.`),
        ...at(fault.file, fault.line),
        text: fault.text,
      }));
      return conclude(
        proof.summary.split('\n', 1)[0] ?? '',
        faults.length > 0 ? faults : [general('proof_rejected', 'error', proof.summary)],
      );
    }
  }

  const run = await showFailure(repository, proof.snapshot, request).catch((error) => {
    const { message, remedy } = expectedOrThrow(error);
    return { status: 'error', summary: `${message} ${remedy}` } as const;
  });
  if (run.status === 'error')
    return conclude('The command could not be run.', [general('proof_error', 'error', run.summary)]);
  const unproven =
    proof.status === 'error' ? [general('proof_error', 'warning', `Nothing was proven. ${proof.summary}`)] : [];
  if (run.status !== 'reproduced')
    return conclude(
      `The command passes on the branch.${unproven.length > 0 ? '' : ' It shows no bug on the base, so there is no fix to prove.'}`,
      unproven,
    );
  const failed = await fail('The command fails on the branch.', run.output);
  return { ...failed, findings: [...failed.findings, ...unproven] };
}

/** One finding for each failing test, with the cause and fix of an incident that had the same failure. */
async function explainFailures({ memory, repository }: Branch, output: string, fallback: string): Promise<Finding[]> {
  const parsed = parseOutput(output, repository);
  const failures = parsed.failures.length > 0 ? parsed.failures.slice(0, MOST_FAILURES) : [parsed.describe()];
  const findings: Finding[] = [];
  for (const failure of failures) {
    const { matches } = await search(memory, failures.length > 1 ? alone(failure) : parsed);
    const known = matches.find(
      ({ type, verdict }) => type === 'incident' && (verdict === 'KNOWN_FIX' || verdict === 'LIKELY_MATCH'),
    );
    const own = failure.frames.filter(({ in_project }) => in_project);
    const frame = own.findLast(({ file }) => isTestFile(file)) ?? own[0];
    const hint =
      known &&
      (known.verdict === 'KNOWN_FIX' ? ' This failure was fixed before.' : ' A similar failure was fixed before.');
    findings.push({
      rule: 'command_fails',
      level: 'error',
      message: `${oneLine(testAndError(failure), 300) || fallback}${hint ? `\n${hint.trim()}` : ''}`,
      file: frame ? toTop(repository, frame.file) : null,
      line: frame?.line ?? null,
      ...(known && { incident: { id: known.id, cause: known.cause, fix: known.fix } }),
    });
  }
  return findings;
}

/** The first failure of a run lists every failing test. */
function alone(failure: Failure): Failure {
  return { ...failure, failing_tests: failure.failing_tests.slice(0, 1) };
}
