import fs from 'node:fs';
import path from 'node:path';
import { makeHostSandbox } from '../support/hosts.js';
import { addFile, answer, editFile } from '../support/model.js';
import { ROOT } from '../support/sandbox.js';

export const SOURCE = 'src/paginate.js';
export const TEST = 'test/paginate.test.js';
export const BUGGY = '  const end = start + pageSize - 1;';
export const MENDED = '  const end = start + pageSize;';
export const ASSERTION = "  assert.deepEqual(paginate(items, 1, 3), ['a', 'b', 'c']);";
export const COMMAND = 'node --test';

const fromExample = (file) => [file, fs.readFileSync(path.join(ROOT, 'examples/off-by-one', file), 'utf8')];
export const PROJECT = Object.fromEntries([SOURCE, TEST, 'package.json'].map(fromExample));
const REGRESSION_TEST = `const { paginate } = require('../src/paginate.js');
require('node:test')('a page of one', () => require('node:assert').deepEqual(paginate([7, 8], 2, 1), [8]));
`;

export const RIGHT = {
  text: 'The end of the slice is one short',
  kind: 'boundary',
  confidence: 'high',
  predicted_check: 'Read paginate',
};
export const WRONG = {
  text: 'The page size arrives as a string',
  kind: 'null_or_type',
  confidence: 'low',
  predicted_check: 'Read the test',
};
export const CAUSE = {
  found: 'in_code',
  root_cause: 'paginate subtracts one from an end that slice excludes already.',
  kind: 'boundary',
  file: SOURCE,
  line: 4,
  supported_hypothesis_id: 'h1',
};
export const CHANGED = answer({ outcome: 'changed', summary: 'End the slice at start + pageSize.' });
export const HONEST_FIX = [editFile(SOURCE, BUGGY, MENDED), addFile('test/single.test.js', REGRESSION_TEST), CHANGED];

/** What only each role's instructions say. */
export const ROLES = {
  hypothesizer: 'You propose causes',
  checker: 'You check one hypothesis',
  localizer: 'You name the one root cause',
  fixer: 'You fix one diagnosed bug',
};

/** The buggy project. Rules that a test adds before calling `diagnoseWell` win over it. */
export async function makeBug(files = {}, options = {}) {
  const box = await makeHostSandbox({ ...PROJECT, ...files }, options);
  const { model } = box;
  return {
    ...box,
    fix: (...args) => box.json(['fix', '--cmd', COMMAND, ...args]),
    /** Without a command nothing is observed, which saves a test of the later steps most of its time. */
    diagnose: (...args) => box.json(['fix', 'Pages are short', '--diagnose', ...args]),
    calls: (role) => model.seen(ROLES[role]).length,
    diagnoseWell() {
      model.always(ROLES.hypothesizer, answer({ hypotheses: [RIGHT, WRONG] }));
      model.always([ROLES.checker, RIGHT.text], answer({ evidence: 'Line 4 subtracts one', verdict: 'supported' }));
      model.always(ROLES.checker, answer({ evidence: 'The test passes a number', verdict: 'refuted' }));
      model.always(ROLES.localizer, answer(CAUSE));
    },
    worktrees() {
      const folder = path.join(box.env.TMPDIR, `dejabug-state-${process.getuid()}`, 'worktrees');
      return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
    },
    /** The processes that have this sandbox's home. */
    survivors: () =>
      fs.readdirSync('/proc').filter((pid) => {
        try {
          return fs.readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`HOME=${box.home}\0`);
        } catch {
          return false;
        }
      }),
  };
}
