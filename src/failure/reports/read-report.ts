import { readCrash } from '../crash.js';
import { readErrorText } from '../formats/error-text.js';
import { makeFrame } from '../frames.js';
import { toLines } from '../lines.js';
import type { ParsedError } from '../reader.js';
import { readPytestReport } from '../runners/pytest.js';
import { type Run, readEach } from '../runners/run.js';
import { readNunitXml, readTrx } from './dotnet-xml.js';
import { readJsonReport } from './json.js';
import { readJunitXml } from './junit-xml.js';
import type { ReportedTest } from './reported-test.js';

/** A line on which an XML report begins or goes on. A tag quoted in the middle of a line is no report. */
const XML_LINE =
  /^[ \t]*(?:<\?xml[^>]*>)?<(?:testsuites?|testcase|TestRun|UnitTestResult|test-run|test-results)[\s>/]/m;

/** The run that an XML or JSON test report describes, or nothing when the text is not one. */
export function readReport(text: string): Run | undefined {
  const tests = XML_LINE.test(text)
    ? (readTrx(text) ?? readNunitXml(text) ?? readJunitXml(text))
    : readJsonReport(text);
  if (!tests) return undefined;
  const failed = tests.filter(({ status }) => status === 'failed');
  return { tests, errors: readEach(failed, readProblem) };
}

/** A first line that only gives the place, as GoogleTest writes it, or a Go test's place before its message. */
const LEADING_PLACE = /^\s*(\S+\.(?:cc|cpp|cxx|h|hpp|go)):(\d+)(?:$|: )/;

function readProblem({ name, problem = {} }: ReportedTest): ParsedError | undefined {
  const details = toLines((problem.details ?? '').replace(/^\s*\n/, '').trimEnd());
  // PHPUnit heads the details with the test's name.
  const whole = withMessage(details, problem.message).filter((line) => line !== name);
  const error = readNative(details) ?? readNative(whole) ?? readErrorText(whole, 0);
  if (!error) return undefined;
  const [place = '', file, line] = LEADING_PLACE.exec(error.message.split('\n', 1)[0] ?? '') ?? [];
  const type = /^[\w.$:\\]*(?:Error|Exception)$/.test(problem.type ?? '') ? problem.type : undefined;
  // node:test wraps every error in one of its own.
  const [inner, ...causes] = (details[0]?.includes('[ERR_TEST_FAILURE]') && error.causes) || [];
  return {
    ...error,
    error_type: error.error_type ?? type ?? null,
    ...(file && { message: error.message.slice(place.length).trim(), frames: [makeFrame(file, line)] }),
    ...(!error.error_type && !type && { kind: 'assertion_failure' }),
    ...(inner && { ...inner, causes }),
    at: 0,
    isLogged: false,
    test: name,
  };
}

/** Details in which the message does not come first. */
function readNative(details: string[]): ParsedError | undefined {
  if (details.some((line) => line.startsWith('E   '))) return readPytestReport(details, 0);
  return details.some((line) => /^Traceback \(|^thread '|^goroutine \d/.test(line)) ? readCrash(details) : undefined;
}

/** Runners put a heading of their own above the message in the details, or leave the message out of them. */
function withMessage(details: string[], message = ''): string[] {
  const given = toLines(message.trim());
  const [first = ''] = given;
  const typed = details.findIndex((line) => line.endsWith(`Error: ${first}`));
  const repeated = typed >= 0 ? typed : details.findIndex((line) => line.includes(first));
  return repeated < 0 ? [...given, ...details] : details.slice(repeated);
}
