import { parseJson } from '../../system/files.js';
import { listAt, textAt, valueAt } from '../../system/values.js';
import { statusOf } from '../runners/run.js';
import type { ReportedTest } from './reported-test.js';

type JsonFormat = (report: unknown) => ReportedTest[] | undefined;

/** The tests of a runner's JSON report. A package manager's banner may stand before it, and its complaints after it. */
export function readJsonReport(text: string): ReportedTest[] | undefined {
  if (!/"(?:testResults|suites|tests|examples|testsuites|testID)"/.test(text)) return undefined;
  const report = parseObjectIn(text);
  if (report === undefined) return text.includes('"testID"') ? dart(text.split('\n').map(parseJson)) : undefined;
  for (const format of [jest, playwright, mocha, rspec, pytest, ctrf, googleTest]) {
    const tests = format(report);
    if (tests) return tests;
  }
  return undefined;
}

/** The warning for a text that begins as a JSON report and cannot be read as one. Such a text is read as plain output. */
export function describeBrokenReport(text: string, source: string): string | undefined {
  const isBroken =
    /^\s*(?:[>$] .*\n\s*){0,4}\{/.test(text.slice(0, 2000)) &&
    /"(?:testResults|suites|tests|examples|testsuites)"\s*:\s*\[/.test(text) &&
    parseObjectIn(text) === undefined;
  if (!isBroken) return undefined;
  return `${source} looks like a JSON test report but is not valid JSON, so it was read as plain text. It may be cut off or mixed with other output: have the runner write it to a file of its own.`;
}

function parseObjectIn(text: string): unknown {
  const start = text.search(/^\s*\{/m);
  return start < 0 ? undefined : parseJson(text.slice(start, text.lastIndexOf('}') + 1));
}

const has = (holder: unknown, ...keys: string[]) => keys.every((key) => valueAt(holder, key) !== undefined);

function toTest(file: string, titles: unknown[], outcome: string, problem: ReportedTest['problem']): ReportedTest {
  const status = statusOf(outcome) ?? 'skipped';
  const name = titles.filter(Boolean).join(' > ');
  return { file: file.replaceAll('\\', '/') || undefined, name, status, ...(status === 'failed' && { problem }) };
}

/** vitest writes this format too. A file that could not be loaded has a message and no tests. */
const jest: JsonFormat = (report) => {
  if (!has(report, 'testResults', 'numTotalTests')) return undefined;
  return listAt(report, 'testResults').flatMap((suite) => {
    const [file, tests] = [textAt(suite, 'name'), listAt(suite, 'assertionResults')];
    const details = textAt(suite, 'message').replace(/^\s*● Test suite failed to run/, '');
    if (tests.length === 0) return details ? toTest(file, [file], 'failed', { details }) : [];
    return tests.map((test) =>
      toTest(file, [...listAt(test, 'ancestorTitles'), textAt(test, 'title')], textAt(test, 'status'), {
        details: String(listAt(test, 'failureMessages')[0] ?? ''),
      }),
    );
  });
};

const PLAYWRIGHT_OUTCOMES: Record<string, string> = { expected: 'passed', flaky: 'passed', unexpected: 'failed' };

const playwright: JsonFormat = (report) => {
  const testsIn = (suite: unknown, titles: string[]): ReportedTest[] => [
    ...listAt(suite, 'specs').flatMap((spec) =>
      listAt(spec, 'tests').map((test) => {
        const error = valueAt(listAt(test, 'results')[0], 'error');
        const outcome = PLAYWRIGHT_OUTCOMES[textAt(test, 'status')] ?? '';
        const details = textAt(error, 'stack') || textAt(error, 'message');
        return toTest(textAt(spec, 'file'), [...titles, textAt(spec, 'title')], outcome, { details });
      }),
    ),
    ...listAt(suite, 'suites').flatMap((inner) => testsIn(inner, [...titles, textAt(inner, 'title')])),
  ];
  // The outermost suites are the files.
  return has(report, 'config', 'suites') ? listAt(report, 'suites').flatMap((file) => testsIn(file, [])) : undefined;
};

/** The report joins the names of nested suites with spaces, so only the test's own title can be set apart. */
const mocha: JsonFormat = (report) => {
  if (!has(report, 'stats', 'passes', 'failures')) return undefined;
  return ['failures', 'passes', 'pending'].flatMap((outcome) =>
    listAt(report, outcome).map((test) => {
      const [title, error] = [textAt(test, 'title'), valueAt(test, 'err')];
      const suites = textAt(test, 'fullTitle').slice(0, -title.length).trim();
      const problem = { message: textAt(error, 'message'), details: textAt(error, 'stack') };
      return toTest(textAt(test, 'file'), [suites, title], outcome, problem);
    }),
  );
};

const rspec: JsonFormat = (report) => {
  if (!has(report, 'examples', 'summary')) return undefined;
  return listAt(report, 'examples').map((test) => {
    const error = valueAt(test, 'exception');
    return toTest(textAt(test, 'file_path'), [textAt(test, 'full_description')], textAt(test, 'status'), {
      type: textAt(error, 'class').replace(/.*ExpectationNotMetError$/, ''),
      message: textAt(error, 'message'),
      details: listAt(error, 'backtrace').join('\n'),
    });
  });
};

/** The plugin pytest-json-report. */
const pytest: JsonFormat = (report) => {
  if (!has(report, 'exitcode', 'tests')) return undefined;
  return listAt(report, 'tests').map((test) => {
    const id = textAt(test, 'nodeid');
    const details = ['setup', 'call', 'teardown']
      .map((stage) => textAt(valueAt(test, stage), 'longrepr'))
      .find(Boolean);
    return toTest(id.split('::')[0] ?? '', [id], textAt(test, 'outcome'), { details });
  });
};

/** The Common Test Report Format. */
const ctrf: JsonFormat = (report) => {
  const results = valueAt(report, 'results');
  if (!has(results, 'tool', 'tests')) return undefined;
  return listAt(results, 'tests').map((test) => {
    const problem = { message: textAt(test, 'message'), details: textAt(test, 'trace') };
    return toTest(textAt(test, 'filePath'), [textAt(test, 'name')], textAt(test, 'status'), problem);
  });
};

const googleTest: JsonFormat = (report) => {
  if (!has(report, 'testsuites', 'failures')) return undefined;
  const tests = listAt(report, 'testsuites').flatMap((suite) => listAt(suite, 'testsuite'));
  return tests.map((test) => {
    const details = textAt(listAt(test, 'failures')[0], 'failure');
    const outcome = details ? 'failed' : textAt(test, 'result') === 'COMPLETED' ? 'passed' : 'skipped';
    return toTest(textAt(test, 'file'), [`${textAt(test, 'classname')}.${textAt(test, 'name')}`], outcome, { details });
  });
};

/** Dart and Flutter print one event on each line. */
function dart(events: unknown[]): ReportedTest[] | undefined {
  const ofType = (type: string) => events.filter((event) => textAt(event, 'type') === type);
  const started = ofType('testStart').map((event) => valueAt(event, 'test'));
  if (started.length === 0) return undefined;
  const names = new Map(started.map((test) => [valueAt(test, 'id'), textAt(test, 'name')]));
  const errors = new Map(
    ofType('error')
      .reverse()
      .map((event) => [valueAt(event, 'testID'), event]),
  );
  return ofType('testDone').flatMap((event) => {
    const id = valueAt(event, 'testID');
    const problem = { message: textAt(errors.get(id), 'error'), details: textAt(errors.get(id), 'stackTrace') };
    const outcome = valueAt(event, 'skipped') ? 'skipped' : textAt(event, 'result');
    return valueAt(event, 'hidden') ? [] : toTest('', [names.get(id)], outcome, problem);
  });
}
