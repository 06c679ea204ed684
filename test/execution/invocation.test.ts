import { expect, test } from 'vitest';
import { followCommands } from '../../src/execution/invocation.js';

test.each([
  ['check.sh', 'npm test', true],
  ['bin/check', '#!/bin/sh\nnpm test', true],
  ['bin/publish', "#!/usr/bin/env node\nconst ignored = ['test/'];", false],
])('only a shell script that starts tests counts as a test file: %s', async (file, text, isTest) => {
  const tree = { top: '/app', root: '/app', has: (name) => name === file, read: async () => text };
  const { testFiles } = await followCommands(tree, { commands: [`./${file}`], cwd: '/app' });
  expect(testFiles.has(file)).toBe(isTest);
});
