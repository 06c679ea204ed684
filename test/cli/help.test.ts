import { Command } from 'commander';
import { expect, test } from 'vitest';
import { COMMAND_GROUPS } from '../../src/cli/commands.js';

const withDescendants = (command) => [command, ...command.commands.flatMap(withDescendants)];

test('every command, at any depth, has a description in lower case and an example', async () => {
  let help = '';
  const program = new Command().configureOutput({ writeOut: (text) => (help += text) });
  for (const [name, load] of Object.values(COMMAND_GROUPS).flatMap(Object.entries))
    (await load()).define(program.command(name), { context: {} });
  for (const command of program.commands.flatMap(withDescendants)) {
    help = '';
    command.outputHelp();
    expect(command.description(), help).toMatch(/^[a-z].*[^.]$/);
    expect(help).toContain('\nExample:\n  dejabug ');
  }
});
