import * as z from 'zod/mini';
import type { Context, Environment } from '../system/context.js';
import { findOnPath } from '../system/platform/programs.js';
import { type Usage, usageSchema } from './usage.js';

export const HOST_NAMES = ['claude', 'codex'] as const;
export type HostName = (typeof HOST_NAMES)[number];

export const HOST_FACTS = {
  claude: {
    title: 'Claude Code',
    install: 'npm install -g @anthropic-ai/claude-code',
    login: 'claude auth login',
    keyVariables: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
  },
  codex: {
    title: 'Codex',
    install: 'npm install -g @openai/codex',
    login: 'codex login',
    keyVariables: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  },
} satisfies Record<HostName, unknown>;

/** A conversation that a later call on the same host can continue. */
export const sessionSchema = z.object({ host: z.enum(HOST_NAMES), id: z.string(), usage: usageSchema });
export type Session = z.infer<typeof sessionSchema>;

/** What one start of a host is allowed to do, and with which model. */
export interface HostOptions {
  host: HostName;
  cwd: string;
  /** The folders that the agent may use beside `cwd`. */
  folders?: string[];
  env?: Environment;
  access: 'read' | 'edit';
  /** The shell commands that an editing Claude may run. Codex is confined by its sandbox instead. */
  commands?: string[];
  model?: string;
  effort?: string;
  maxCostUsd?: number;
  session?: Session;
}

export type HostEvent =
  | { type: 'session'; id: string }
  /** The model answered, so earlier request failures are over. */
  | { type: 'activity'; text?: string }
  /** A request failed, and the host will try again. */
  | { type: 'trouble'; message: string; delayMs?: number }
  | { type: 'usage'; total: Usage }
  | { type: 'reply'; value: unknown }
  | { type: 'failure'; message: string };

/** How to start one host, and how to read what it prints. The prompt always goes on stdin. */
export interface Host {
  /** `scratch` is an empty folder that lasts as long as the call. */
  invoke(options: HostOptions, schema: object, scratch: string): { args: string[]; env?: Environment };
  makeReader(options: HostOptions): (line: unknown) => HostEvent[];
}

export function installedHosts(context: Context): HostName[] {
  return HOST_NAMES.filter((name) => findOnPath(context, name));
}
