import fs from 'node:fs';
import path from 'node:path';
import { Option } from 'commander';
import { HOST_NAMES } from '../../agents/host.js';
import { withFlow } from '../../flows/registry.js';
import { type Memory, openMemory } from '../../memory/location.js';
import type { Run } from '../../runs/flow.js';
import { findRun } from '../../runs/log.js';
import { type AgentOptions, EFFORTS } from '../../runs/settings.js';
import { UsageError } from '../../system/errors.js';
import { statIfPresent } from '../../system/files.js';
import { positiveInteger, positiveNumber } from '../arguments.js';
import type { Command } from '../command.js';
import type { Terminal } from '../terminal.js';

export interface RepoOption {
  repo?: string;
}

export interface DriveOptions extends AgentOptions, RepoOption {
  background?: boolean;
  tui?: boolean;
  wait?: number;
}

export function withRepo(command: Command): Command {
  return command.option('--repo <dir>', 'work in this folder instead of the current one');
}

/** For a command about one run. */
export function withRun(command: Command): Command {
  return withRepo(command).argument('[run]', "a run's id, or a unique part of it (default: the newest)");
}

/** For a command that starts or continues a run. */
export function withDriveOptions(command: Command): Command {
  return command
    .option('--background', 'return at once, and leave the run going')
    .option('--tui', 'show the live view (the default on a terminal)')
    .option('--no-tui', 'show plain lines')
    .option('--in-host', "for slash commands: hand read-only steps to Claude Code's subagents")
    .option(
      '--wait <seconds>',
      'for hosts: run in the background, and wait as `next` does for this long',
      positiveNumber,
    )
    .addOption(new Option('--host <name>', 'who runs the agents (default: whichever is installed)').choices(HOST_NAMES))
    .option('--model <name>', "a model or alias of that host (default: the host's own)")
    .addOption(new Option('--effort <level>', 'reasoning effort').choices(EFFORTS))
    .option('--agent-timeout <seconds>', 'limit for one agent call (default: 900)', positiveNumber)
    .option('--run-timeout <seconds>', 'limit for the whole run (default: 3600)', positiveNumber)
    .option('--max-cost <usd>', 'stop at this cost; only Claude reports one', positiveNumber)
    .option('--max-tokens <count>', 'start no agent once this many tokens are used', positiveInteger);
}

export function openRepo({ context }: Terminal, { repo }: RepoOption): Memory {
  const cwd = path.resolve(context.cwd, repo ?? '.');
  if (!statIfPresent(cwd)?.isDirectory()) throw new UsageError(`${cwd} is not a folder.`, "Name the project's folder.");
  return openMemory({ ...context, cwd: fs.realpathSync.native(cwd) });
}

export function openRun(terminal: Terminal, name: string | undefined, options: RepoOption): Run {
  return withFlow(findRun(openRepo(terminal, options), name));
}
