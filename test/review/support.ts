import { openMemory } from '../../src/memory/location.js';
import { storeIncidents } from '../../src/memory/store.js';
import { review } from '../../src/review/review.js';
import { BUGGY, FIXED, NODE } from '../proof/projects.js';
import { makeSandbox } from '../support/sandbox.js';

export const TEST = 'test/calc.test.js';
export const MENDED = { ...NODE, 'calc.js': FIXED };

/** A project on `main`, and a checked-out branch whose one commit makes the change. */
export function makeBranch(files, change, message = 'Work') {
  const box = makeSandbox(files);
  return { ...branchOff(box, change, message), review: (request = {}) => review(openMemory(box.context), request) };
}

export function branchOff(box, change, message = 'Work') {
  box.git('checkout', '-q', '-b', 'topic');
  box.write(change);
  box.commit(message);
  return box;
}

/** A project whose `main` has a fix of `add`, with a record of its proof. */
export async function makeFixedProject(buggy = BUGGY, fixed = FIXED) {
  const box = makeSandbox({ ...NODE, 'calc.js': buggy });
  box.write({ 'calc.js': fixed });
  const count = { runs: 1, failures: 0 };
  const patch = `${box.git('diff')}\n`;
  const proof = {
    command: 'node --test',
    commit: null,
    before: count,
    after: count,
    test_changes_accepted: false,
    patch,
    proven_at: 1,
  };
  const record = {
    symptom: 'Sums are wrong',
    root_cause: 'add subtracted',
    fix: 'Use plus',
    files_changed: ['calc.js'],
  };
  const [{ incident_id: id }] = await storeIncidents(openMemory(box.context), [record], { proof });
  box.commit('Fix add');
  return { ...box, id, review: (request = {}) => review(openMemory(box.context), request) };
}

export function placesOf({ findings }) {
  return findings.map(({ level, rule, file, line }) => `${level} ${rule} ${file}:${line}`);
}
