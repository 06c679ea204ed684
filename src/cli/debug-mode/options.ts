import { Argument } from 'commander';
import { currentRun } from '../../flows/debug-mode/current.js';
import { TRACKS } from '../../flows/debug-mode/ids.js';
import type { Run } from '../../runs/flow.js';
import type { Command } from '../command.js';
import { openRepo, type RepoOption } from '../runs/options.js';
import type { Terminal } from '../terminal.js';

export interface CurrentOptions extends RepoOption {
  run?: string;
}

/** A subcommand about the current run. `example` is what follows `debug-mode`. */
export function onCurrent(parent: Command, name: string, description: string, example: string): Command {
  return parent
    .command(name)
    .description(description)
    .option('--run <id>', "a run's id, or a unique part of it (default: the project's newest)")
    .examples(`debug-mode ${example}`);
}

export function trackArgument(spelling = '<track>'): Argument {
  return new Argument(spelling, 'the track').choices(TRACKS);
}

export const PROJECT_ARGUMENT = ['[project]', "the project's folder (default: this one)"] as const;

export function openCurrent(terminal: Terminal, options: CurrentOptions, project?: string): Promise<Run> {
  const repo = project ?? options.repo;
  return currentRun(openRepo(terminal, { repo }), { name: options.run, isProjectNamed: repo !== undefined });
}
