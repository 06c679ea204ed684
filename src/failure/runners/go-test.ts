import { go } from '../crashes/go.js';
import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, indentOf, type Match, seek, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { type Run, toTest } from './run.js';

const RESULT = /^\s*--- (PASS|FAIL|SKIP): (\S+) \(/;
const LOGGED = /^\s+([\w.-]+\.go):(\d+):(?: (.*))?$/;
const COMPLAINT = /\b(?:want|wanted|got|expected|unexpected|should|mismatch|fail\w*|error)\b|^$/i;

export const goTest: Reader<Run> = {
  marks: ['--- FAIL: ', '--- PASS: ', '--- SKIP: ', 'running tests:'],
  read(lines) {
    const results = allMatches(lines, RESULT);
    const parents = new Set(
      results.flatMap(({ groups: [word, name = ''] }) => ancestors(name).map((parent) => `${word} ${parent}`)),
    );
    const leaves = results.filter(({ groups: [word, name] }) => !parents.has(`${word} ${name}`));
    const stuck = allMatches(until(lines, /^$/, seek(lines, /^\s*running tests:$/)), /^\s+(\S+) \(\w+\)$/);
    const first = leaves.find(({ groups: [word] }) => word === 'FAIL');
    return {
      tests: [
        ...leaves.flatMap(({ groups: [word, name] }) => toTest(name, word)),
        ...stuck.flatMap(({ groups }) => toTest(groups[0], 'failed')),
      ],
      finding: first && readReport(lines, first),
    };
  },
};

function ancestors(name: string): string[] {
  const parts = name.split('/', 10);
  return parts.slice(1).map((_, depth) => parts.slice(0, depth + 1).join('/'));
}

function readReport(lines: string[], { at, groups: [, test = ''] }: Match): ParsedError | undefined {
  const crash =
    lines[at + 1]?.startsWith('panic: ') || lines.includes('WARNING: DATA RACE') ? go.read(lines) : undefined;
  if (crash) return { ...crash, test };
  // Under -v a test's messages come as it runs, before its result.
  const output = [...streamedOutput(lines, test), ...until(lines, /^\s*(?:---|===) [A-Z]|^\S/, at + 1)];
  // t.Log and t.Error print alike.
  const logged = allMatches(output, LOGGED);
  const entry = logged.find(({ groups }) => COMPLAINT.test(groups[2] ?? '')) ?? logged.at(-1);
  if (!entry) return readExample(lines, at, test);
  const [file = '', line, text] = entry.groups;
  const indent = indentOf(output[entry.at]);
  const rest = until(output, new RegExp(`^\\s{0,${indent}}\\S`), entry.at + 1);
  const testify = firstMatch(rest, /^\s+Error: +\t(.*)/);
  const message = testify
    ? toMessage(testify.groups[0], until(rest, /^\s+Test: /, testify.at + 1))
    : toMessage(text, rest);
  return {
    at,
    kind: 'assertion_failure',
    error_type: null,
    message,
    frames: [makeFrame(packageFolder(lines, at) + file, line)],
    test,
  };
}

/** A test's messages name only the file. Its folder is its package's path without the module's, which has a usual length. */
function packageFolder(lines: string[], from: number): string {
  const path = firstMatch(lines, /^FAIL\t(\S+)\t/, from)?.groups[0] ?? '';
  return `${path}/`.replace(
    /^(?:(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/|[^/.]+\.[^/]+\/)?[^/]*\/(?:v\d+\/)?/,
    '',
  );
}

function streamedOutput(lines: string[], test: string): string[] {
  let current: string | undefined;
  return lines.filter((line) => {
    if (/^\s*(?:---|===) [A-Z]/.test(line)) current = /^=== (?:RUN|CONT|NAME) +(\S+)/.exec(line)?.[1];
    return current === test;
  });
}

function readExample(lines: string[], at: number, test: string): ParsedError | undefined {
  if (lines[at + 1] !== 'got:') return undefined;
  const message = toMessage('', until(lines, /^(?:FAIL|---|===)/, at + 1));
  return { at, kind: 'assertion_failure', error_type: null, message, frames: [], test };
}
