import { type Command as BaseCommand, CommanderError } from 'commander';
import { version } from '../../package.json';
import { Command } from './command.js';
import type { CommandGroups } from './commands.js';
import { makeTerminal, reportExpected, type Terminal } from './terminal.js';

/** The commands that `dejabug --help` lists. `dejabug help --all` lists the others too. */
const MAIN_COMMANDS =
  'search run detail why fix assess debug-mode inspect apply verify review store mine status demo doctor'.split(' ');

export const makeProgram =
  (groups: CommandGroups) =>
  async (args: string[], packageRoot: string): Promise<void> => {
    const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    const terminal = makeTerminal({ packageRoot, isJson: ownArgs.includes('--json') });
    try {
      const program = await buildProgram(groups, args, terminal);
      await program.parseAsync(args, { from: 'user' });
    } catch (error) {
      process.exitCode = reportError(error, terminal);
    }
  };

/** Loads only the code of the command that `args` name. The help and a mistyped name need every command. */
export async function buildProgram(groups: CommandGroups, args: string[], terminal: Terminal): Promise<Command> {
  const [first = '--help'] = args;
  // Commands are hidden only for the help, since commander never suggests a hidden one for a mistyped name.
  const isShortHelp = (first === 'help' || first.startsWith('-')) && !args.includes('--all');
  const program = new Command('dejabug')
    .description('Recall past bugs, investigate by hypothesis, prove the fix, remember the proof.')
    .version(version)
    .commandsGroup('Help:')
    .helpCommand('help [command]', "show a command's flags and an example")
    .showHelpAfterError('(add --help for usage and an example)')
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ writeOut: terminal.draw })
    .addHelpText('after', isShortHelp ? '\nThese are the main commands. For all of them: dejabug help --all' : '')
    .exitOverride();
  const commands = Object.entries(groups).flatMap(([group, loaders]) =>
    Object.entries(loaders).map(([name, load]) => ({ group, name, load })),
  );
  const chosen = commands.filter(({ name }) => name === first);
  for (const { group, name, load } of chosen.length > 0 ? chosen : commands) {
    const command = program.command(name, { hidden: isShortHelp && !MAIN_COMMANDS.includes(name) });
    (await load())(command.helpGroup(`${group}:`), terminal);
  }
  program.commands.forEach(addJsonOption);
  return program;
}

function addJsonOption(command: BaseCommand): void {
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
  return reportExpected(error, terminal);
}
