import { Command as BaseCommand } from 'commander';
import { type Memory, openMemory } from '../memory/location.js';
import type { Terminal } from './terminal.js';

/** Gives a command its description, arguments, flags, examples and action. */
export type Define = (command: Command, terminal: Terminal) => void;

export class Command extends BaseCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** A first argument that is a sentence may start with a dash, as a symptom about a flag does. */
  override parseOptions(args: string[]) {
    const { operands, unknown } = super.parseOptions(args);
    const takesWords = this.commands.length === 0 && this.registeredArguments.some(({ variadic }) => variadic);
    if (takesWords && operands.length === 0 && /\s/.test(unknown[0] ?? '')) operands.push(...unknown.splice(0, 1));
    return { operands, unknown };
  }

  /** Ends the help with examples. Each line is what follows `dejabug`. */
  examples(...lines: string[]): this {
    return this.addHelpText('after', `\nExample:\n${lines.map((line) => `  dejabug ${line}`).join('\n')}`);
  }
}

/** Adds `--shared` to a command. Returns a function that opens the chosen memory, to call once the flags are parsed. */
export function memoryOption(command: Command, { context }: Terminal): () => Memory {
  command.option('--shared', 'use the memory that all your projects share');
  return () => openMemory(context, { shared: command.opts().shared });
}
