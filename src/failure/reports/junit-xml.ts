import type { ReportedTest } from './reported-test.js';
import { type Element, parseXml } from './xml.js';

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|exs)$/;

/** The tests of a JUnit XML report, or nothing when the text holds none. A report that was cut off gives what is left. */
export function readJunitXml(text: string): ReportedTest[] | undefined {
  return /<testsuites?[\s/>]|<testcase\s/.test(text) ? testsIn(parseXml(text), []) : undefined;
}

function testsIn(parent: Element, suites: Element[]): ReportedTest[] {
  return parent.children.flatMap((child) => {
    if (child.name === 'testcase') return toTest(child, suites);
    return testsIn(child, child.name === 'testsuite' ? [...suites, child] : suites);
  });
}

function toTest(testcase: Element, suites: Element[]): ReportedTest {
  const { children, attributes } = testcase;
  const failure = children.find(({ name }) => name === 'failure' || name === 'error');
  const isSkipped =
    children.some(({ name }) => name === 'skipped') || /^(?:notrun|disabled|skipped)$/.test(attributes.status ?? '');
  // node:test lists the failure of a test marked "todo", which does not fail the run.
  if (!failure || isSkipped) return { ...placeOf(testcase, suites), status: isSkipped ? 'skipped' : 'passed' };
  const { type, message } = failure.attributes;
  return { ...placeOf(testcase, suites), status: 'failed', problem: { type, message, details: failure.text } };
}

/** The format has no standard, and each runner puts something else in `classname`. */
function placeOf({ attributes }: Element, suites: Element[]): Pick<ReportedTest, 'file' | 'name'> {
  const { classname = '', name = '(unnamed test)' } = attributes;
  const suiteNames = suites.map((suite) => suite.attributes.name ?? '');
  const named = [classname, ...suiteNames].find((text) => SOURCE_FILE.test(text));
  const file = (attributes.file ?? suites.at(-1)?.attributes.file ?? named)?.replaceAll('\\', '/');
  const titled = (...titles: string[]) => ({ file, name: titles.join(' > ').replaceAll(' › ', ' > ').trim() });
  if (suiteNames[0] === 'pytest' && classname) return pytestPlace(classname, name);
  // node:test gives every test one classname, and nests its suites.
  if (classname === 'test') return titled(...suiteNames, name);
  // vitest and Playwright give the file, and jest-junit repeats the name.
  if (!classname || SOURCE_FILE.test(classname) || name.startsWith(classname)) return titled(name);
  // Go gives the package, and mocha-junit-reporter the last part of the name.
  if (/^(?:Test|Example|Fuzz)/.test(name) && /^[a-z][^A-Z]*$|\//.test(classname)) return titled(name);
  if (name.endsWith(` ${classname}`)) return titled(name);
  if (file?.endsWith('.php')) return { file, name: `${attributes.class ?? classname}::${name}` };
  if (!/^[\w.$]+$/.test(classname) || /\.[cm]?[jt]sx?$/.test(file ?? '')) return titled(classname, name);
  return { file, name: `${classname}.${name.replace(/\(\)$/, '')}` };
}

/** pytest turns `tests/test_a.py::TestCart` into `tests.test_a.TestCart`. */
function pytestPlace(classname: string, name: string): Pick<ReportedTest, 'file' | 'name'> {
  const parts = classname.split('.');
  const modules = parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1 || 1;
  const file = `${parts.slice(0, modules).join('/')}.py`;
  return { file, name: [file, ...parts.slice(modules), name].join('::') };
}
