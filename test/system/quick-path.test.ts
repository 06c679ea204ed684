import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withShortcuts } from '../../src/system/quick-path.js';

const piece = fc.constantFrom('/', '/', '/', 'a', 'ab', '.', '..', '.git', 'b c');
const anyPath = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
const tidyPath = fc
  .array(fc.constantFrom('/a', '/ab', '/.git'), { minLength: 1, maxLength: 3 })
  .map((all) => all.join(''));
const paths = fc.array(fc.oneof(anyPath, tidyPath), { maxLength: 3 });

test('the shortcuts give what node:path gives', () => {
  const quick = withShortcuts(path.posix);
  const agrees = (parts) => {
    const [from = '', to = ''] = parts;
    expect(quick.join(...parts)).toBe(path.posix.join(...parts));
    expect(quick.resolve(...parts)).toBe(path.posix.resolve(...parts));
    expect(quick.relative(from, to)).toBe(path.posix.relative(from, to));
  };
  fc.assert(fc.property(paths, agrees), { seed: 1, numRuns: 3000 });
});

test('Windows paths take no shortcut', () => {
  expect(withShortcuts(path.win32).join('/a', 'b')).toBe('\\a\\b');
});
