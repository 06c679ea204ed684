import { TESTS_PLACEHOLDER } from '../../execution/suite/selection.js';
import type { Repository } from '../../git/repository.js';
import { findCommit, type Snapshot } from '../../git/snapshot.js';
import type { Incident } from '../../memory/incident.js';
import type { Memory } from '../../memory/location.js';
import { type ProofRequest, prove } from '../../proof/prove.js';
import type { ProofResult } from '../../proof/verdict.js';
import { findOwnTest } from '../../recall/ranking/own-tests.js';
import { replaceFolder } from '../../system/paths.js';
import { oneLine } from '../../system/text.js';
import { commandsFor, narrowed } from './commands.js';
import { type Stage, stageAtCommit, stageToday } from './stages.js';

export interface ReplayOptions extends Pick<ProofRequest, 'setup' | 'runs' | 'timeoutMs' | 'signal'> {
  /** Runs in the project's root, and may hold `{tests}`. By default, the project's own test runner. */
  command?: string;
}

/**
 * - `no_test`: nothing was run
 * - `not_shown`: the tests ran, and did not show that the commit fixes a bug
 * - `cannot_run`: they do not pass even with the fix
 */
export type Replay =
  | { status: 'proven'; code: 'commit' | 'today'; result: ProofResult & { status: 'proven' } }
  | { status: 'no_test' | 'not_shown' | 'cannot_run'; reason: string };

/** Proves a mined fix in the code of its commit or, if that no longer runs, by taking it out of `head`. */
export async function replayFix(
  memory: Memory,
  repository: Repository,
  { incident, head }: { incident: Incident; head: Snapshot },
  options: ReplayOptions,
): Promise<Replay> {
  const commit = await findCommit(repository, incident.source?.ref ?? '');
  const parent = commit && (await findCommit(repository, `${commit}^`));
  if (!commit || !parent) return { status: 'cannot_run', reason: "This clone lacks the commit's parent." };
  const then = await stageAtCommit(repository, parent, commit);
  if (then.tests.length === 0 && !isFixedCommand(options))
    return { status: 'no_test', reason: 'It came with no test.' };

  const first = await proveStage(repository, then, incident, options);
  if (first.status === 'proven') return { status: 'proven', code: 'commit', result: first };
  const reason = reasonOf(repository, first);
  if (first.status !== 'error' && first.status !== 'still_failing') return { status: 'not_shown', reason };
  const failed = (today: string) => ({
    status: 'cannot_run' as const,
    reason: today === reason ? reason : `At its commit: ${reason} In today's code: ${today}`,
  });
  if (commit === head || options.signal?.aborted) return failed(reason);

  const today = await stageToday(memory, repository, then, head);
  if ('problem' in today) return failed(today.problem);
  const second = await proveStage(repository, today, incident, options);
  if (second.status !== 'proven') return failed(reasonOf(repository, second));
  return showsOwnBug(incident, second)
    ? { status: 'proven', code: 'today', result: second }
    : failed('Taking it out breaks later code, which does not show its bug.');
}

/** Whether the user's command is the same for every commit, so that it may also show a fix that brought no test. */
export function isFixedCommand({ command }: ReplayOptions): boolean {
  return command !== undefined && !command.includes(TESTS_PLACEHOLDER);
}

/** Tries each command until one can be run. If none can, the first one's error says most. */
async function proveStage(repository: Repository, stage: Stage, incident: Incident, options: ReplayOptions) {
  const request = { ...options, cwd: repository.root, base: stage.base, change: stage.change };
  const attempt = (command: string) =>
    prove(repository, { ...request, command, hasNewTestsInBase: true, isUnstored: true });
  let first: ProofResult | undefined;
  for (const command of await commandsFor(repository, stage, options.command)) {
    const narrow = options.command ? undefined : narrowed(command, testsOf(incident));
    const quick = narrow ? await attempt(narrow) : undefined;
    // More tests cannot pass where a few of them fail.
    const result = quick?.status === 'proven' || quick?.status === 'still_failing' ? quick : await attempt(command);
    if (result.status !== 'error') return result;
    first ??= result;
  }
  return first ?? { status: 'error' as const, reason: 'No test command was found. Give one with --cmd.' };
}

const testsOf = ({ tests_added = [], tests_changed = [] }: Incident) => [...tests_added, ...tests_changed];

/** Later code may rely on what the fix added. It then fails for lack of that, and not with the old bug. */
function showsOwnBug(incident: Incident, { failure, output = '' }: ProofResult): boolean {
  if (!failure || failure.kind === 'compile_error' || /^(?:Reference|Name|Import)Error$/.test(failure.error_type ?? ''))
    return false;
  const hasNames = testsOf(incident).some((it) => it.includes(': '));
  const tests = failure.failing_tests;
  return !hasNames || tests.length === 0 || findOwnTest({ tests, text: output }, incident) !== undefined;
}

/** The prover's verdict without its advice, which is meant for the author of a new fix. It goes into the record. */
function reasonOf({ root }: Repository, { status, reason }: Pick<ProofResult, 'status' | 'reason'>): string {
  if (status === 'still_failing') return 'The tests fail with the fix too.';
  const line = replaceFolder(reason.split('\n', 1)[0] ?? '', root, '.');
  if (status === 'not_reproduced' && line.startsWith('The command passes')) return 'The tests pass without the fix.';
  return oneLine(status === 'error' ? line : line.replace(/(?<=\.) [A-Z].*/, ''), 240);
}
