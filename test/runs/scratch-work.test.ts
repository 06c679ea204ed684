import { expect, test } from 'vitest';
import { allowScratchWork } from '../../src/runs/scratch-work.js';
import { makeSandbox } from '../support/sandbox.js';

test('an agent is offered only the TypeScript tools that the project has installed', () => {
  const { app } = makeSandbox({ 'tsconfig.json': {}, 'node_modules/.bin/tsc': '' }, { git: false });
  const { commands, note } = allowScratchWork({ path: app, root: app, cwd: app });
  expect(commands.filter((command) => command.startsWith('npx'))).toEqual(['npx --no-install tsc']);
  expect(note).toContain('npx --no-install tsc');
});
