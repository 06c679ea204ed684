import * as z from 'zod/mini';
import { HOST_NAMES, installedHosts } from '../agents/host.js';
import type { Memory } from '../memory/location.js';
import { readConfig } from '../system/config.js';

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;

const hostName = z.enum(HOST_NAMES);
const positive = z.number().check(z.positive());
export const modelSchema = z.strictObject({
  model: z.optional(z.string().check(z.regex(/^[^\s-]\S*$/, 'must be a model name or alias'))),
  effort: z.optional(z.enum(EFFORTS)),
});

const configSchema = z.strictObject({
  host: z.optional(hostName),
  claude: z.prefault(modelSchema, {}),
  codex: z.prefault(modelSchema, {}),
  agent_timeout_seconds: z._default(positive, 900),
  run_timeout_seconds: z._default(positive, 3600),
  max_cost_usd: z.optional(positive),
  max_tokens: z.optional(positive),
  /** Commands that an editing Claude may run besides the failing command and the suite. */
  commands: z._default(z.array(z.string()), []),
  /** Whether agents may have logpoints and scripts of their own run, beside the user's commands. */
  experiments: z._default(z.boolean(), true),
});

/** Logged when a run starts or is resumed, so that every process that drives the run uses the same values. */
export const settingsSchema = z.object({
  ...configSchema.shape,
  host: hostName,
  /** The hosts that a step may prefer. `--host` leaves only itself. */
  installed: z.array(hostName),
  /** Read-only steps are handed to the subagents of the Claude Code session that started the run. */
  in_host: z.boolean(),
  /** An accepted change is brought into the user's files as the run ends. */
  apply: z.boolean(),
});
export type Settings = z.output<typeof settingsSchema>;

/** What the command line chose. `model` and `effort` are for the run's own host. */
export const agentOptionsSchema = z.object({
  host: z.optional(hostName),
  ...modelSchema.shape,
  agentTimeout: z.optional(positive),
  runTimeout: z.optional(positive),
  maxCost: z.optional(positive),
  maxTokens: z.optional(positive),
  inHost: z.optional(z.boolean()),
  apply: z.optional(z.boolean()),
});
export type AgentOptions = z.infer<typeof agentOptionsSchema>;

export function readAgentConfig(memory: Memory) {
  return readConfig(memory.project.root, 'agents', configSchema);
}

export function resolveSettings(memory: Memory, options: AgentOptions): Settings {
  const config = readAgentConfig(memory);
  const installed = installedHosts(memory.context);
  const isInCodex = Boolean(memory.context.env.CODEX_THREAD_ID) && installed.includes('codex');
  const host = options.host ?? config.host ?? (isInCodex ? 'codex' : installed[0]) ?? 'claude';
  return {
    ...config,
    host,
    [host]: { model: options.model ?? config[host].model, effort: options.effort ?? config[host].effort },
    installed: installed.filter((name) => name === (options.host ?? name)),
    in_host: options.inHost ?? false,
    apply: options.apply ?? false,
    agent_timeout_seconds: options.agentTimeout ?? config.agent_timeout_seconds,
    run_timeout_seconds: options.runTimeout ?? config.run_timeout_seconds,
    max_cost_usd: options.maxCost ?? config.max_cost_usd,
    max_tokens: options.maxTokens ?? config.max_tokens,
  };
}
