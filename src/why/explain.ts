import { findLeads, spanAround } from '../evidence/leads.js';
import { findSuspectChanges } from '../evidence/suspect-diffs.js';
import type { Watch } from '../execution/reporters/inspection.js';
import { namesOf, type Test } from '../failure/test-results.js';
import { cutMiddle, plural } from '../system/text.js';
import { chooseCalls, readCalls, watchFunction } from './calls.js';
import { bindLogpoints, readLogpoints } from './logpoints.js';
import { readValueRecords } from './records.js';
import { nameOf, runTrial, type Session, type Trial } from './session.js';
import { checkStability, optionsFor, type Stability } from './stability.js';
import { describeFrames, describeSuspect, findNearestPasses, gatherEvidence, makeProductTest } from './suspects.js';
import { chooseTarget, findCoverage, selectTests, type Target } from './target.js';
import { readHang, readThrown, startOfMessage } from './thrown.js';
import type { SeenFrame, SuspectFunction, WhyResult } from './types.js';

export type Answer = Partial<WhyResult> & Pick<WhyResult, 'status' | 'summary'>;

export type Explained = Awaited<ReturnType<typeof rankFailure>> & { answer: Answer };

const MOST_SUSPECTS = 10;
/** Recording calls slows the test, and the text has room for few. */
const WATCHED_SUSPECTS = 5;
const MESSAGE_LIMIT = 2000;

/**
 * Ranks the functions of a run that failed, and runs the failing test again for its values. An `other` test than the
 * first is run only once, with no check of its order or luck.
 */
export async function explainFailure(
  session: Session,
  first: Trial,
  { passesBefore = 0, other }: { passesBefore?: number; other?: Test },
): Promise<Explained> {
  const { scripts, request } = session;
  const { at = [], onlyLogpoints } = request;
  const ranking = await rankFailure(session, first, other);
  const { target, stack, evidence } = ranking;
  const { test, failure, stallMs } = target;
  const ranked = evidence?.ranked ?? [];
  const watched = onlyLogpoints ? [] : ranked.filter(({ unit }) => unit.ran).slice(0, WATCHED_SUSPECTS);
  const bindings = bindLogpoints(
    scripts,
    at,
    ranked.map(({ unit }) => unit),
  );
  const message = startOfMessage(failure);
  const isProduct = makeProductTest(first.tests);
  const functions = watched.flatMap((one) => watchFunction(scripts, one) ?? []);
  const watch: Watch = { functions, logpoints: bindings, message };
  const inspection = evidence && { watch, stallMs, focus: focusOf(session, target) };
  const found = { first, passesBefore, target, inspection, isOnce: Boolean(onlyLogpoints || other) };
  const { watched: failing, ...stability } = await checkStability(session, found);
  if (stability.status === 'error') {
    const summary = `The command did not end within ${session.timeoutMs / 1000} s, but the test that it was at passes alone.`;
    return { ...ranking, answer: { status: 'error', summary: `${summary} Raise --timeout, or run fewer tests.` } };
  }
  if (evidence && !failing && !other)
    session.notes.push('It did not fail again while values were recorded. Add --runs to try more often.');

  const processes = failing ? readValueRecords(failing.folder) : [];
  const records = processes.flat();
  const failingCalls = readCalls(scripts, processes, 'failing');
  const passes =
    evidence && failingCalls.length > 0 ? findNearestPasses(session, evidence.spectrum, watched, first.tests) : [];
  const passing =
    passes.length > 0 &&
    (await runTrial(session, `Running ${plural(passes.length, 'passing test')}, to compare`, {
      selection: selectTests(session, first.tests, passes),
      inspection: {
        focus: passes.map((one) => nameOf(session, one)),
        watch: { functions: functions.map((one) => ({ ...one, count: 0 })), logpoints: [] },
      },
    }));
  const passingCalls = passing ? readCalls(scripts, readValueRecords(passing.folder), 'passing') : [];
  const suspects = ranked.slice(0, onlyLogpoints ? 0 : MOST_SUSPECTS).map((one) => {
    const isOwn = ({ watched: index }: { watched: number }) => watched[index] === one;
    return {
      ...describeSuspect(session, one),
      calls: chooseCalls(failingCalls.filter(isOwn), passingCalls.filter(isOwn)),
    };
  });

  const hang = stallMs ? readHang(scripts, records, stallMs, isProduct) : undefined;
  if (stallMs && !hang) session.notes.push('Where it was at the deadline could not be seen.');
  const answer = {
    ...stability,
    summary: summarize(target, stability),
    failing_tests: [...new Set([...(test ? [test.name] : []), ...namesOf(first.tests, 'failed')])],
    test: test && { file: test.file, name: test.name },
    error: { type: failure.error_type, message: cutMiddle(failure.message, MESSAGE_LIMIT), frames: stack },
    suspects,
    thrown: stallMs ? [] : readThrown(scripts, records, failure, isProduct),
    values: readLogpoints(scripts, at, bindings, records),
    hang,
    ...(!evidence && (await withoutObserver(session, first, target, stack))),
  };
  return { ...ranking, answer };
}

/** Chooses the failure and ranks its functions. That takes one more run only if the first left its coverage unclear. */
export async function rankFailure(session: Session, first: Trial, test?: Test) {
  const target = chooseTarget(session, first, test);
  const { coverage, stallMs, failure } = target;
  let stack = describeFrames(
    session,
    [...failure.causes.toReversed(), failure].flatMap(({ frames }) => frames),
  );
  if (coverage?.isRough || stallMs) {
    const inspection = { coverage: 'exact' as const, stallMs, focus: focusOf(session, target) };
    const alone = await runTrial(session, 'Measuring the failing test alone', {
      ...optionsFor(session, { first, target }, []),
      inspection,
    });
    target.coverage = findCoverage(session, alone, target) ?? coverage;
    stack =
      (stallMs &&
        readHang(session.scripts, readValueRecords(alone.folder).flat(), stallMs, makeProductTest(first.tests))
          ?.frames) ||
      stack;
  }
  if (!target.test && target.coverage)
    session.notes.push(
      first.tests.length > 0
        ? 'No test failed, so the whole command was observed.'
        : 'No test was seen, so the whole command was observed, with no passing run to compare.',
    );
  return { target, stack, evidence: await gatherEvidence(session, first, target, stack) };
}

function focusOf(session: Session, { test, isTest }: Target) {
  return test && isTest ? [nameOf(session, test)] : undefined;
}

function summarize({ test, stallMs }: Target, { status, rate, polluters }: Omit<Stability, 'watched'>): string {
  const subject = test ? `"${test.name}"` : 'The command';
  if (status === 'flaky') return `${subject} fails only sometimes: ${rate?.failures} of ${rate?.runs} runs.`;
  if (status === 'order_dependent')
    return `${subject} passes alone, and fails after ${polluters.map((name) => `"${name}"`).join(' and ')}.`;
  return `${subject} ${stallMs ? 'does not end in time' : 'fails'}.`;
}

/** What the output and git can tell, for a language or a runner that the observer does not reach. */
async function withoutObserver(session: Session, first: Trial, { failure }: Target, stack: SeenFrame[]) {
  const { repository, base: snapshot } = session.worktree;
  const unseen =
    first.tests.length > 0
      ? 'Coverage and values were not observed'
      : 'No test was seen, and neither were coverage and values';
  session.notes.push(
    `${unseen}. They need Node or Python: node:test, Jest, Vitest, Mocha, pytest, unittest or a plain script.`,
  );
  if (first.tests.length > 0 && first.runners.length === 0) session.notes.push('The order of tests was not checked.');
  const isProduct = makeProductTest(first.tests);
  const suspects = stack
    .filter(({ file }) => isProduct(file))
    .slice(0, MOST_SUSPECTS)
    .map(({ file, line, source, function: name }, depth): SuspectFunction => {
      const place = { file, function: name ?? '(unknown)', start_line: line, end_line: line, line, source };
      return { ...place, score: Number((1 / (depth + 2)).toFixed(3)), reasons: ['on the stack'], calls: [] };
    });
  const leads = suspects.length > 0 ? [] : await findLeads(repository, snapshot, failure);
  const spans = [...suspects, ...leads].map(spanAround);
  const { changes, diffs } = await findSuspectChanges(repository, snapshot, failure, spans);
  return { suspects, leads, changes, diffs: diffs || undefined };
}
