import { expect, test } from 'vitest';
import { COMMAND_GROUPS } from '../../src/cli/commands.js';
import { buildProgram } from '../../src/cli/program.js';
import { makeSandbox } from '../support/sandbox.js';

const withDescendants = (command) => [command, ...command.commands.flatMap(withDescendants)];

test('every command, at any depth, has a description in lower case and an example', async () => {
  let help = '';
  const program = await buildProgram(COMMAND_GROUPS, [], { context: {}, draw: (text) => (help += text) });
  for (const command of program.commands.flatMap(withDescendants)) {
    help = '';
    command.outputHelp();
    expect(command.description(), help).toMatch(/^[a-z].*[^.]$/);
    expect(help).toContain('\nExample:\n  dejabug ');
  }
});

test('the help lists the main commands in the order of the loop, and help --all lists every one', async () => {
  const box = makeSandbox({}, { git: false });
  const listed = async (...args) => (await box.cli(args)).stdout.match(/(?<=^ {2})[a-z][\w-]*/gm);
  const main = await listed('--help');
  const loop = ['search', 'fix', 'verify', 'store'];
  expect(main.filter((name) => loop.includes(name))).toEqual(loop);
  expect(main.length).toBeLessThanOrEqual(17);
  expect(await listed('help')).toEqual(main);
  expect(await listed('help', '--all')).toEqual([...Object.values(COMMAND_GROUPS).flatMap(Object.keys), 'help']);
});

test('a command that the main help leaves out has its own help, and is suggested for a mistyped name', async () => {
  const box = makeSandbox({}, { git: false });
  expect((await box.cli(['help', 'recheck'])).stdout).toContain('Usage: dejabug recheck');
  expect(await box.cli(['rechek'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean recheck?'),
  });
});

test('a port that cannot exist is wrong usage, not a crash', async () => {
  expect(await makeSandbox({}, { git: false }).cli(['probes', 'serve', '--port', '99999'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('at most 65535'),
  });
});
