import { findExclusions, findRenamedTests } from '../cheats/exclusions.js';
import type { Fault } from '../cheats/fault.js';
import { findOverfitting } from '../cheats/overfitting.js';
import { findWeakenings } from '../cheats/test-edits.js';
import { findTricks } from '../cheats/tricks.js';
import { readInvocation } from '../execution/invocation.js';
import { AUTO_SUITE, findSuite } from '../execution/suite/find.js';
import { rankTests } from '../execution/suite/nearest.js';
import { listChanges, listHunks } from '../git/changes.js';
import { type Repository, workingFolder } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { readTestsWithData } from '../proof/rules/failing-tests.js';
import { findEarlyEndsInTests, readChangedSources } from '../proof/rules/suspects.js';
import { roleOf } from '../system/file-roles.js';
import type { Finding } from './finding.js';

/** Unchanged test files to compare the new lines with. With more, honest lines share values with some test by chance. */
const NEAREST_TESTS = 4;

/** Applies the prover's rules to a branch's lines. Nothing runs to confirm them, so every finding is a warning. */
export async function reviewLines(
  repository: Repository,
  base: Snapshot,
  change: Snapshot,
  command = '',
): Promise<Finding[]> {
  const changes = await listChanges(repository, base, change);
  const changed = changes.map(({ file }) => file);
  const suite = await findSuite(repository, base, { command, suite: AUTO_SUITE }, changed);
  const commands = [command, suite?.command ?? ''];
  const invocation = await readInvocation(repository, base, { commands, cwd: workingFolder(repository, {}) });
  const hunks = await listHunks(repository, base, change);
  const facts = { repository, base, change, hunks, invocation };

  const sources = await readChangedSources(facts);
  const ownTests = changes.flatMap(({ file, after }) => (after && roleOf(file, invocation) === 'test' ? file : []));
  const accepts = (file: string) => !ownTests.includes(file);
  const nearest = sources.length > 0 ? await rankTests(repository, change, { changed, accepts }) : [];
  const tests =
    sources.length > 0 ? await readTestsWithData(facts, [...nearest.slice(0, NEAREST_TESTS), ...ownTests]) : [];
  const overfits = findOverfitting({
    hunks,
    tests,
    sources: new Map(sources.map(({ file, text }) => [file, text])),
    hints: invocation,
  });
  // The words of the project's scripts also name source files, whose assertions are no tests.
  const weakenings = findWeakenings(hunks, command ? invocation : { ...invocation, paths: new Set() });
  weakenings.push(...(await findEarlyEndsInTests(facts)), ...findExclusions(hunks), ...findRenamedTests(hunks));
  return [
    ...weakenings.map((fault) => warn('weakened_test', fault)),
    ...overfits.map((suspect) => warn(suspect.rule, suspect)),
    ...sources
      .flatMap(({ file, text }) => findTricks({ file, text, hunks }).faults)
      .map((fault) => warn('evades_test', fault)),
  ];
}

/** A fault's problem as a sentence. The rules word a few problems as states, such as "deleted", and the rest as acts. */
export function describeFault({ problem, line }: Fault): string {
  if (problem === 'deleted') return line === null ? 'This file is deleted.' : 'This test or assertion is deleted.';
  return /^(?:added|changed)/.test(problem)
    ? `This part of the tests was ${problem.replace(/ to$/, '')}.`
    : `This line ${problem}.`;
}

function warn(rule: string, fault: Fault): Finding {
  const { file, line, text } = fault;
  return { rule, level: 'warning', message: describeFault(fault), file, line, text };
}
