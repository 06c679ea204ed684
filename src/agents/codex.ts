import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { parseJson } from '../system/files.js';
import type { Host, HostEvent } from './host.js';

export const codex: Host = {
  invoke(options, schema, scratch) {
    const schemaFile = path.join(scratch, 'reply.schema.json');
    fs.writeFileSync(schemaFile, JSON.stringify(schema));
    const settings = {
      approval_policy: 'never',
      model_reasoning_effort: options.effort,
      'features.hooks': false,
      'features.plugins': false,
      'features.multi_agent': false,
      // Newer models get the tools that start subagents whatever that feature says.
      'agents.enabled': false,
      // Other worktrees, and perhaps the user's checkout, lie under /tmp. The agent gets `scratch` instead.
      'sandbox_workspace_write.exclude_slash_tmp': true,
    };
    const args = [
      'exec',
      ...['-s', options.access === 'edit' ? 'workspace-write' : 'read-only', '-C', options.cwd],
      ...(options.access === 'edit' ? (options.folders ?? []) : []).flatMap((folder) => ['--add-dir', folder]),
      // Codex accepts the flags above only before `resume`. A session does not remember those below, so repeat them.
      ...(options.session ? ['resume', options.session.id] : []),
      ...['--json', '--skip-git-repo-check', '--output-schema', schemaFile],
      ...(options.model ? ['-m', options.model] : []),
      ...Object.entries(settings).flatMap(([key, value]) =>
        value === undefined ? [] : ['-c', `${key}=${JSON.stringify(value)}`],
      ),
      '-',
    ];
    // Go builds nothing unless it can write its cache, and the sandbox keeps the usual one read-only.
    return { args, env: { TMPDIR: scratch, GOCACHE: path.join(scratch, 'go-build') } };
  },
  makeReader,
};

const text = z.catch(z.string(), '');

const lineSchema = z.union([
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({ type: z.literal('error'), message: text }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: text }) }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.optional(z.object({ input_tokens: z.number(), output_tokens: z.number() })),
  }),
  z.object({
    type: z.enum(['item.started', 'item.completed']),
    item: z.object({ type: text, text, command: text, changes: z.catch(z.array(z.object({ path: text })), []) }),
  }),
]);

function makeReader(): (line: unknown) => HostEvent[] {
  let lastMessage = '';
  return (value) => {
    const line = z.safeParse(lineSchema, value).data;
    if (!line) return [];
    switch (line.type) {
      case 'thread.started':
        return [{ type: 'session', id: line.thread_id }];
      case 'error':
        return [{ type: 'trouble', message: line.message.replace(/^Reconnecting[^(]*\((.*)\)$/s, '$1') }];
      case 'turn.failed':
        return [{ type: 'failure', message: unwrap(line.error.message) }];
      case 'turn.completed': {
        const reply: HostEvent = { type: 'reply', value: lastMessage };
        return line.usage ? [{ type: 'usage', total: { ...line.usage, cost_usd: null } }, reply] : [reply];
      }
      default: {
        const { item } = line;
        // An item of this type is a warning, such as for a model without metadata.
        if (item.type === 'error') return [];
        if (item.type === 'agent_message') lastMessage = item.text;
        const edit = item.changes[0] && `Edit ${item.changes[0].path}`;
        const action = edit ?? item.command.replace(/^\S*sh -l?c (['"]?)(.*)\1$/s, '$2');
        return [{ type: 'activity', text: (line.type === 'item.started' && action) || undefined }];
      }
    }
  };
}

/** Codex passes some of the API's error bodies on as they are. */
function unwrap(message: string): string {
  const body = z.object({ error: z.object({ message: z.string() }) });
  return z.safeParse(body, parseJson(message)).data?.error.message ?? message;
}
