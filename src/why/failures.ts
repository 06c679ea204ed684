import { isSameTest } from '../failure/compare.js';
import { describeFailure } from '../failure/parse.js';
import type { Test } from '../failure/test-results.js';
import { type Answer, type Explained, explainFailure } from './explain.js';
import { bindLogpoints, readLogpoints } from './logpoints.js';
import { readValueRecords } from './records.js';
import { nameOf, runTrial, type Session, type Trial } from './session.js';
import { findNamed, selectTests, testOf } from './target.js';
import type { LogpointValues, WhyResult } from './types.js';

/** How many other failing tests are looked at. When more fail, they usually share a cause. */
const MOST_TESTS = 20;

/** Explains the first failing test, and then what that leaves open about the others. */
export async function explainFailures(session: Session, first: Trial, passesBefore: number): Promise<Answer> {
  const { test, mostFailures = 1 } = session.request;
  let explained = await explainFailure(session, first, { passesBefore });
  const { answer, target } = explained;
  // One more test that hangs would cost the whole deadline again.
  if (answer.status === 'error' || target.stallMs) return answer;
  const failed = findNamed(first.tests, test).filter(({ status, name, file }) => status === 'failed' && name !== file);
  let others = failed.filter((other) => other !== target.test).slice(0, MOST_TESTS);
  const values = await watchOthers(session, first, others, explained);

  const other_failures: WhyResult['other_failures'] = [];
  while (other_failures.length + 1 < mostFailures) {
    others = others.filter((other) => failsElsewhere(session, other, explained));
    const next = others.shift();
    if (!next) break;
    explained = await explainFailure(session, first, { other: next });
    const { summary, test, error, suspects = [], thrown = [], hang, leads } = explained.answer;
    other_failures.push({ summary, test, error, suspects, thrown, hang, leads });
  }
  return { ...answer, values, ...(other_failures.length > 0 && { other_failures }) };
}

/** Whether a test never ran the explained one's likeliest line. Without coverage: whether it failed on another line. */
function failsElsewhere(session: Session, test: Test, { answer, evidence }: Explained): boolean {
  const { spectrum, ranked: [likeliest] = [] } = evidence ?? {};
  const coverage = spectrum?.others.find((other) => {
    const name = other.hasFailed && testOf(session, other);
    return name && isSameTest(name, test);
  });
  if (spectrum && coverage && likeliest) return !coverage.hits[spectrum.points.indexOf(likeliest.point)];
  const own = describeFailure(test.error ?? '', session.worktree.repository).frames.find((frame) => frame.in_project);
  const [seen] = answer.error?.frames ?? [];
  return Boolean(own) && (own?.file !== seen?.file || own?.line !== seen?.line);
}

/** A line that one failing test does not reach refutes nothing until the others have been tried too. */
async function watchOthers(session: Session, first: Trial, others: Test[], { answer, evidence }: Explained) {
  const { scripts, request } = session;
  const { values = [] } = answer;
  const at = request.at ?? [];
  if (others.length === 0 || !evidence || !values.some(({ status }) => status !== 'reached')) return values;
  const bindings = bindLogpoints(scripts, at, []);
  const { folder } = await runTrial(session, 'Running the other failing tests with the logpoints', {
    selection: selectTests(session, first.tests, others),
    inspection: { focus: others.map((one) => nameOf(session, one)), watch: { functions: [], logpoints: bindings } },
  });
  return readLogpoints(scripts, at, bindings, readValueRecords(folder).flat()).map((seen, place): LogpointValues => {
    const own = values[place];
    if (own?.status === 'reached') return own;
    if (seen.status === 'not_reached') return { ...seen, note: 'No failing test got to this line.' };
    const note = `This test never got to this line, but another failing test did. ${seen.note ?? ''}`.trim();
    return seen.status === 'reached' ? { ...seen, note } : seen;
  });
}
