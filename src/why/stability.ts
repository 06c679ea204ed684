import type { Test } from '../failure/test-results.js';
import { plural } from '../system/text.js';
import { narrowCommand } from './narrow.js';
import { findPolluters } from './order.js';
import { hasFailed, runTrial, type Session, type Trial, type TrialOptions } from './session.js';
import { selectTests, type Target } from './target.js';
import type { WhyResult } from './types.js';

/** Whether a failure is certain, depends on other tests, or is luck. */
export interface Stability extends Pick<WhyResult, 'status' | 'polluters' | 'reproduce' | 'rate'> {
  /** A run that failed while values were recorded. */
  watched: Trial | undefined;
}

export interface Case {
  /** The run in which the failure was first seen, and how many passed before it. */
  first: Trial;
  passesBefore: number;
  target: Target;
  inspection: TrialOptions['inspection'];
  /** Only the values are wanted, so the test is run once. */
  isOnce: boolean;
}

/** How often a run is repeated: `least` times, and up to `most` while the time lasts. `--runs` overrides all three. */
export const REPEATS = {
  /** For a failure that has been steady so far. Most are, so little time goes into doubting it. */
  toDoubt: { least: 1, most: 6, ms: 4000 },
  /** For a test that passed alone, before its order is blamed. */
  toClear: { least: 3, most: 6, ms: 4000 },
  /** For a command that passes, and for the rate of one that fails sometimes. */
  toCount: { least: 1, most: 10, ms: 15_000 },
};

export async function checkStability(session: Session, found: Case): Promise<Stability> {
  const { first, target, passesBefore } = found;
  const seen: Stability = { status: 'explained', polluters: [], watched: undefined };
  const run = async (label: string, options: TrialOptions, isWatched = true) => {
    const inspection = isWatched && !seen.watched ? found.inspection : withoutWatch(found);
    const trial = await runTrial(session, label, { ...options, inspection });
    const outcome = hasFailed(trial, target.test);
    if (outcome && inspection?.watch) seen.watched = trial;
    return outcome;
  };

  let options = optionsFor(session, found, []);
  const began = Date.now();
  let outcome = await run(options ? 'Running the failing test alone' : 'Running the command again', options ?? {});
  if (outcome === undefined && options) {
    session.notes.push('The test could not be run alone, so its order was not checked.');
    options = undefined;
    outcome = await run('Running the command again', {});
  }
  if (found.isOnce || (outcome && target.stallMs)) return seen;
  const rate = { runs: 1, failures: Number(Boolean(outcome)) };
  const repeat = async (limits: keyof typeof REPEATS, counts: typeof rate, chosen: TrialOptions, since: number) => {
    while (shouldRepeat(session, REPEATS[limits], counts.runs, since))
      counts.failures += Number(
        Boolean(await run(`Run ${++counts.runs}, to rule out luck`, { ...chosen, isRepeat: true })),
      );
  };
  const flaky = async (counts: typeof rate, chosen: TrialOptions): Promise<Stability> => {
    await repeat('toCount', counts, chosen, began);
    // If the repeats all passed or all failed, the earlier runs are added, so that the rate shows both outcomes.
    const isMixed = counts.failures > 0 && counts.failures < counts.runs;
    return {
      ...seen,
      status: 'flaky',
      rate: isMixed ? counts : { runs: counts.runs + passesBefore + 1, failures: counts.failures + 1 },
    };
  };

  await repeat(outcome ? 'toDoubt' : 'toClear', rate, options ?? {}, began);
  if (rate.failures === rate.runs && passesBefore === 0) return { ...seen, rate };
  if (rate.failures > 0 || !options || !target.test || !target.isTest) return flaky(rate, options ?? {});

  const victim = target.test;
  const failsAfter = async (tests: Test[]) => {
    const label = `It passes alone. Running it after ${plural(tests.length, 'other test')}`;
    return Boolean(await run(label, optionsFor(session, found, tests) ?? {}, false));
  };
  const polluters = await findPolluters(victim, first.tests, failsAfter);
  const isConfirmed =
    polluters &&
    (await run('Confirming the order', optionsFor(session, found, polluters) ?? {})) &&
    !(await run('Running it alone once more', options, false));
  if (isConfirmed) return { ...seen, status: 'order_dependent', ...(await describeOrder(session, found, polluters)) };
  if (first.ending === 'timed_out') return { ...seen, status: 'error' };

  const whole = { runs: 1, failures: Number(Boolean(await run('Running the whole command again', {}))) };
  await repeat('toCount', whole, {}, Date.now());
  if (whole.failures < whole.runs || passesBefore > 0) return flaky(whole, {});
  session.notes.push(
    'The test passes alone, and no earlier test explains why. Tests that run at the same time may share a file or a port.',
  );
  return { ...seen, rate: whole };
}

export function shouldRepeat(
  { request }: Session,
  limits: (typeof REPEATS)['toCount'],
  runs: number,
  since: number,
): boolean {
  if (request.runs) return runs < request.runs;
  const withOneMore = ((Date.now() - since) * (runs + 1)) / runs;
  return runs < limits.least || (runs < limits.most && withOneMore < limits.ms);
}

/** How to run the target after these tests and no others. Nothing when there is no way. */
export function optionsFor(
  session: Session,
  { first, target }: Pick<Case, 'first' | 'target'>,
  before: Test[],
): TrialOptions | undefined {
  const { test, isTest } = target;
  const [runner] = first.runners;
  if (!test || !runner) return undefined;
  if (runner !== 'go' && runner !== 'cargo')
    return { selection: selectTests(session, first.tests, isTest ? [...before, test] : undefined, [test.file]) };
  const command = narrowCommand(session, runner, [...before, test], first.tests);
  return command ? { command } : undefined;
}

function withoutWatch({ inspection }: Case): TrialOptions['inspection'] {
  return inspection?.stallMs ? { ...inspection, watch: undefined } : undefined;
}

async function describeOrder(session: Session, found: Case, polluters: Test[]) {
  const { first, target } = found;
  const victim = target.test as Test;
  const fails = async (label: string, options: TrialOptions) =>
    hasFailed(await runTrial(session, label, { ...options, inspection: withoutWatch(found) }), victim);
  const [{ file } = victim, ...more] = polluters;
  const isLoadEnough =
    file &&
    file !== victim.file &&
    more.length === 0 &&
    optionsFor(session, found, [])?.selection &&
    (await fails(`Running it with ${file} only loaded`, {
      selection: selectTests(session, first.tests, [victim], [file]),
    }));
  const command = first.runners[0] && narrowCommand(session, first.runners[0], [...polluters, victim], first.tests);
  const works = command && (await fails(`Trying: ${command}`, { command }));
  if (!works) session.notes.push('No short command was found that runs these tests in this order.');
  return {
    polluters: isLoadEnough ? [file] : polluters.map(({ name }) => name),
    reproduce: works ? command : undefined,
  };
}
