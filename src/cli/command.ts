import { Command as BaseCommand } from 'commander';
import { type Memory, openMemory } from '../memory/location.js';
import type { Terminal } from './terminal.js';

/** Gives a command its description, arguments, flags, examples and action. */
export type Define = (command: Command, terminal: Terminal) => void;

export class Command extends BaseCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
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
