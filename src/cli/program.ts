import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { expectedOrThrow, UsageError } from '../system/errors.js';
import type { CommandGroups } from './commands.js';
import { makeTerminal, type Terminal } from './terminal.js';

export const makeProgram =
  (groups: CommandGroups) =>
  async (args: string[], packageRoot: string): Promise<void> => {
    const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    const terminal = makeTerminal({ packageRoot, isJson: ownArgs.includes('--json') });
    try {
      const program = await buildProgram(groups, args[0], terminal);
      await program.parseAsync(args, { from: 'user' });
    } catch (error) {
      process.exitCode = reportError(error, terminal);
    }
  };

/** Loads only the chosen command's code. Help and a mistyped name need them all. */
export async function buildProgram(
  groups: CommandGroups,
  chosen: string | undefined,
  terminal: Terminal,
): Promise<Command> {
  const program = new Command('dejabug')
    .description('Recall past bugs, investigate by hypothesis, prove the fix, remember the proof.')
    .version(version)
    .showHelpAfterError('(add --help for usage and an example)')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ writeOut: terminal.draw })

    .exitOverride();
  const commands = Object.entries(groups).flatMap(([group, loaders]) =>
    Object.entries(loaders).map(([name, load]) => ({ group, name, load })),
  );
  const wanted = commands.filter(({ name }) => name === chosen);
  for (const { group, name, load } of wanted.length > 0 ? wanted : commands) {
    const { define } = await load();
    define(program.command(name).helpGroup(`${group}:`), terminal);
  }
  program.commands.forEach(addJsonOption);
  return program;
}

function addJsonOption(command: Command): void {
  command.option('--json', 'print one JSON value');
  command.commands.forEach(addJsonOption);
}

function reportError(error: unknown, terminal: Terminal): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    // Commander has explained itself on stderr already.
    terminal.print({ status: 'error', error: error.message, remedy: 'Add --help for usage.' }, () => '');
    return 2;
  }
  const expected = expectedOrThrow(error);
  terminal.context.progress(`error: ${expected.message}\n${expected.remedy}`);
  terminal.print({ status: 'error', error: expected.message, remedy: expected.remedy }, () => '');
  return expected instanceof UsageError ? 2 : 1;
}
