import { test } from 'vitest';
import { findOnPath } from '../../src/system/platform/programs.js';

/**
 * A `test` for a program that many machines lack. Without it the test is skipped, and says why. The test's
 * function gets the program's path.
 */
export function testWith(program) {
  return (title, run) =>
    test(title, ({ skip }) => {
      const file = findOnPath({ env: process.env }, program);
      const need = `This test needs ${program} on PATH. CONTRIBUTING.md says how to get it.`;
      return file ? run(file) : skip(need);
    });
}
