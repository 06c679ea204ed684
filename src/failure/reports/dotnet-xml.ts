import { statusOf } from '../runners/run.js';
import type { ReportedTest } from './reported-test.js';
import { descendants, type Element, parseXml } from './xml.js';

/** The tests of a Visual Studio report (`dotnet test --logger trx`). */
export function readTrx(text: string): ReportedTest[] | undefined {
  if (!/<TestRun[\s>]|<UnitTestResult\s/.test(text)) return undefined;
  const root = parseXml(text);
  const classes = new Map(
    descendants(root, 'UnitTest').map((test) => [
      test.attributes.id,
      descendants(test, 'TestMethod')[0]?.attributes.className?.split(',')[0],
    ]),
  );
  // A data-driven test holds one result for each of its rows.
  const leaves = descendants(root, 'UnitTestResult').filter((test) => descendants(test, 'UnitTestResult').length === 0);
  return leaves.map((result) => {
    const { testId, testName = '(unnamed test)', outcome } = result.attributes;
    const owner = classes.get(testId);
    const name = owner && !testName.startsWith(owner) ? `${owner}.${testName}` : testName;
    return toTest(result, name, outcome?.replace(/^(?:Timeout|Aborted)$/, 'Failed'), ['Message', 'StackTrace']);
  });
}

/** The tests of NUnit's own report. */
export function readNunitXml(text: string): ReportedTest[] | undefined {
  if (!/<test-(?:run|results)\s/.test(text)) return undefined;
  return descendants(parseXml(text), 'test-case').map((test) => {
    const { fullname, name = '(unnamed test)', result } = test.attributes;
    return toTest(test, fullname ?? name, result, ['message', 'stack-trace']);
  });
}

function toTest(result: Element, name: string, outcome: string | undefined, tags: string[]): ReportedTest {
  const status = statusOf(outcome) ?? 'skipped';
  const [message, details] = tags.map((tag) => descendants(result, tag)[0]?.text);
  return status === 'failed' ? { name, status, problem: { message, details } } : { name, status };
}
