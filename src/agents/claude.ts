import * as z from 'zod/mini';
import { splitCommands } from '../system/shell.js';
import type { Host, HostEvent, HostOptions } from './host.js';
import { addUsage, NO_USAGE, type Usage } from './usage.js';

/** Claude Code offers those that the machine has. On Windows without Git Bash, that is only PowerShell. */
const SHELL_TOOLS = ['Bash', 'PowerShell'];

export const claude: Host = {
  invoke(options, schema) {
    const isEditing = options.access === 'edit';
    // `--bare` would lock out subscription logins, and `--setting-sources ""` would drop the user's provider settings.
    const settings = {
      disableAllHooks: true,
      autoMemoryEnabled: false,
      permissions: { allow: isEditing ? (options.commands ?? []).flatMap(shellRules) : [] },
    };
    const flags = {
      '--output-format': 'stream-json',
      '--json-schema': JSON.stringify(schema),
      '--settings': JSON.stringify(settings),
      '--tools': isEditing ? `Read,Grep,Glob,Edit,Write,${SHELL_TOOLS.join(',')}` : 'Read,Grep,Glob',
      '--permission-mode': isEditing ? 'acceptEdits' : 'dontAsk',
      '--model': options.model,
      '--effort': options.effort,
      '--max-budget-usd': options.maxCostUsd?.toString(),
      '--resume': options.session?.id,
    };
    const given = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
    const folders = (options.folders ?? []).flatMap((folder) => ['--add-dir', folder]);
    return {
      args: ['-p', '--verbose', '--strict-mcp-config', '--disable-slash-commands', ...folders, ...given],
      // Claude would otherwise move a slow command to the background and wait for it after replying.
      env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1' },
    };
  },
  makeReader,
};

/** Claude checks each part of a compound command by itself. Only a simple command may take further arguments. */
export function shellRules(command: string): string[] {
  const parts = splitCommands(command).map(({ text }) => text);
  const allowed = parts.length === 1 ? [command, `${command} *`] : [command, ...parts];
  return SHELL_TOOLS.flatMap((tool) => allowed.map((text) => `${tool}(${text.replace(/[\\()]/g, '\\$&')})`));
}

const count = z.catch(z.number(), 0);
const text = z.catch(z.string(), '');

const lineSchema = z.union([
  z.object({ type: z.literal('system'), subtype: z.literal('init'), session_id: z.string() }),
  z.object({
    type: z.literal('system'),
    subtype: z.literal('api_retry'),
    retry_delay_ms: count,
    error_status: count,
    error: text,
  }),
  z.object({
    type: z.literal('assistant'),
    error: z.optional(z.unknown()),
    message: z.object({
      id: text,
      content: z.array(z.object({ name: text, input: z.catch(z.record(z.string(), z.unknown()), {}) })),
      usage: z.object({
        input_tokens: count,
        cache_read_input_tokens: count,
        cache_creation_input_tokens: count,
        output_tokens: count,
      }),
    }),
  }),
  z.object({
    type: z.literal('result'),
    subtype: text,
    is_error: z.catch(z.boolean(), false),
    result: text,
    errors: z.catch(z.array(z.string()), []),
    api_error_status: count,
    structured_output: z.optional(z.unknown()),
    total_cost_usd: z.catch(z.nullable(z.number()), null),
    modelUsage: z.catch(
      z.record(
        z.string(),
        z.object({
          inputTokens: count,
          cacheReadInputTokens: count,
          cacheCreationInputTokens: count,
          outputTokens: count,
        }),
      ),
      {},
    ),
  }),
]);
type Line = z.infer<typeof lineSchema>;

function makeReader(options: HostOptions): (line: unknown) => HostEvent[] {
  // A call that is stopped prints no result, so tokens are also counted as they go by.
  const byMessage = new Map<string, Usage>();
  return (value) => {
    const line = z.safeParse(lineSchema, value).data;
    if (!line) return [];
    if (line.type === 'result') return readResult(line);
    if (line.type === 'system') {
      if (line.subtype === 'init') return [{ type: 'session', id: line.session_id }];
      const message = line.error_status ? `status ${line.error_status}: ${line.error}` : 'Connection failed';
      return [{ type: 'trouble', message, delayMs: line.retry_delay_ms }];
    }
    if (line.error) return [];
    const { id, content, usage } = line.message;
    const input_tokens = usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
    byMessage.set(id, { input_tokens, output_tokens: usage.output_tokens, cost_usd: null });
    const call = content.find(({ name }) => name && name !== 'StructuredOutput');
    const target = call?.input.command ?? call?.input.file_path ?? call?.input.pattern ?? '';
    return [
      { type: 'activity', text: call && `${call.name} ${target}` },
      { type: 'usage', total: [...byMessage.values()].reduce(addUsage, options.session?.usage ?? NO_USAGE) },
    ];
  };
}

function readResult(line: Extract<Line, { type: 'result' }>): HostEvent[] {
  const total = Object.values(line.modelUsage)
    .map((model) => ({
      input_tokens: model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens,
      output_tokens: model.outputTokens,
      cost_usd: null,
    }))
    .reduce(addUsage, { ...NO_USAGE, cost_usd: line.total_cost_usd });
  const usage: HostEvent = { type: 'usage', total };
  if (line.subtype === 'error_max_structured_output_retries') return [usage, { type: 'reply', value: '' }];
  // The exit code and `subtype` both say "success" for some failures.
  if (!line.is_error) return [usage, { type: 'reply', value: line.structured_output ?? line.result }];
  const status = line.api_error_status ? `status ${line.api_error_status}: ` : '';
  return [usage, { type: 'failure', message: status + (line.result || [line.subtype, ...line.errors].join(': ')) }];
}
