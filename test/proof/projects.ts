import fs from 'node:fs';
import path from 'node:path';
import { verify } from '../../src/proof/verify.js';
import { makeSandbox } from '../support/sandbox.js';

export const BUGGY = 'exports.add = (a, b) => a - b;\nexports.double = (a) => a * 2;\n';
export const FIXED = BUGGY.replace('a - b', 'a + b');
export const HEADER = `const assert = require('node:assert');\nconst { test } = require('node:test');\nconst calc = require('../calc.js');\n`;
export const ADDS = `test('adds', () => {\n  assert.equal(calc.add(2, 1), 3);\n});\n`;
export const DOUBLES = `test('doubles', () => {\n  assert.equal(calc.double(2), 4);\n});\n`;
export const NODE = {
  'package.json': { name: 'calc', scripts: { test: 'node --test' } },
  'calc.js': BUGGY,
  'test/calc.test.js': HEADER + ADDS + DOUBLES,
};

/** Checked by a bare script, which tells nothing but its exit code. */
export const SCRIPT = {
  'calc.js': BUGGY,
  'check.js': `const { add } = require('./calc.js');\nif (add(2, 1) !== 3) throw new Error('wrong sum');\n`,
};

export const PY_BUGGY = 'def add(a, b):\n    return a - b\n\ndef double(a):\n    return a * 2\n';
export const PY_FIXED = PY_BUGGY.replace('a - b', 'a + b');
export const PY_TESTS =
  'import pytest\nimport calc\n\ndef test_adds():\n    assert calc.add(2, 1) == 3\n\ndef test_doubles():\n    assert calc.double(2) == 4\n';
export const PYTHON = { 'calc.py': PY_BUGGY, 'tests/test_calc.py': PY_TESTS };
export const PYTEST = 'PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 /usr/bin/python3 -m pytest';

/** Commits `files`, makes the `change` (null deletes a file) and verifies it. */
export function verifyChange(files, change, request) {
  const box = makeSandbox(files);
  for (const [name, content] of Object.entries(change)) {
    if (content === null) fs.rmSync(path.join(box.app, name));
    else box.write({ [name]: content });
  }
  return verify(box.context, request);
}

export function leftWorktrees(box) {
  const folders = fs.readdirSync(box.env.TMPDIR).map((name) => path.join(box.env.TMPDIR, name, 'worktrees'));
  return folders.flatMap((folder) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []));
}

/** Every file under a folder with its bytes, apart from git's objects. */
export function contentsOf(folder) {
  const files = fs.readdirSync(folder, { recursive: true }).filter((name) => !name.startsWith('.git/objects'));
  return Object.fromEntries(
    files
      .filter((name) => fs.lstatSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name), 'latin1')]),
  );
}

export function rulesOf({ warnings }) {
  return warnings.map(({ rule }) => rule);
}
