import { addTo } from '../../system/collections.js';
import { go } from '../crashes/go.js';
import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, indentOf, type Match, seek, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';
import { type Run, readEach, toTest } from './run.js';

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
    const failed = leaves.filter(({ groups: [word] }) => word === 'FAIL');
    const streamed = streamedOutput(failed.length > 0 ? lines : []);
    return {
      tests: [
        ...leaves.flatMap(({ groups: [word, name] }) => toTest(name, word)),
        ...stuck.flatMap(({ groups }) => toTest(groups[0], 'failed')),
      ],
      errors: readEach(failed, (result) => readReport(lines, result, streamed)),
    };
  },
};

function ancestors(name: string): string[] {
  const parts = name.split('/', 10);
  return parts.slice(1).map((_, depth) => parts.slice(0, depth + 1).join('/'));
}

function readReport(lines: string[], result: Match, streamed: Map<string, string[]>): ParsedError | undefined {
  const {
    at,
    groups: [, test = ''],
  } = result;
  // The race detector prints its report before the result of the test that it fails.
  const race = lines.lastIndexOf('WARNING: DATA RACE', at);
  const isRace = race >= 0 && (seek(lines, RESULT, race) >= at || /race detected/.test(lines[at + 1] ?? ''));
  const from = lines[at + 1]?.startsWith('panic: ') ? at : isRace ? race : undefined;
  const crash = from === undefined ? undefined : go.read(lines.slice(from));
  if (crash) return { ...crash, at, test };
  // Under -v a test's messages come as it runs, before its result.
  const output = [...(streamed.get(test) ?? []), ...until(lines, /^\s*(?:---|===) [A-Z]|^\S/, at + 1)];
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

/** A test's messages name only the file. Its folder is the package's path less the module's, whose length is guessed from its host. */
function packageFolder(lines: string[], from: number): string {
  const path = firstMatch(lines, /^FAIL\t(\S+)\t/, from)?.groups[0] ?? '';
  return `${path}/`.replace(
    /^(?:(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/|[^/.]+\.[^/]+\/)?[^/]*\/(?:v\d+\/)?/,
    '',
  );
}

/** What each test printed while it ran. */
function streamedOutput(lines: string[]): Map<string, string[]> {
  const output = new Map<string, string[]>();
  let current: string | undefined;
  for (const line of lines) {
    if (/^\s*(?:---|===) [A-Z]/.test(line)) current = /^=== (?:RUN|CONT|NAME) +(\S+)/.exec(line)?.[1];
    if (current) addTo(output, current, line);
  }
  return output;
}

function readExample(lines: string[], at: number, test: string): ParsedError | undefined {
  if (lines[at + 1] !== 'got:') return undefined;
  const message = toMessage('', until(lines, /^(?:FAIL|---|===)/, at + 1));
  return { at, kind: 'assertion_failure', error_type: null, message, frames: [], test };
}
