import * as z from 'zod/mini';
import { parseHunks } from '../../git/patch.js';
import { parseJson } from '../../system/files.js';
import { readToolEdits, replacement } from '../episodes/tool-edits.js';
import type { Event } from './rows.js';

type Place = Pick<Event, 'cwd' | 'time'>;

export const CODEX_ROW = /"type": ?"(?:item_completed|(?:user|agent)_message|\w{1,12}_call(?:_output)?)"/;

const optionalText = z.optional(z.nullable(z.string()));
const commandSchema = z.union([z.string(), z.array(z.string())]);
const itemSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['UserMessage', 'AgentMessage']), content: z.array(z.object({ text: optionalText })) }),
  z.object({
    type: z.literal('CommandExecution'),
    command: commandSchema,
    cwd: optionalText,
    exit_code: z.number(),
    aggregated_output: optionalText,
  }),
  z.object({
    type: z.literal('FileChange'),
    status: z.optional(z.literal('completed')),
    changes: z.record(
      z.string(),
      z.object({ type: z.string(), unified_diff: optionalText, content: optionalText, move_path: optionalText }),
    ),
  }),
]);
const rowSchema = z.object({
  timestamp: z.optional(z.string()),
  payload: z.discriminatedUnion('type', [
    z.object({ type: z.literal('item_completed'), item: itemSchema }),
    z.object({ type: z.enum(['user_message', 'agent_message']), message: z.string() }),
    z.object({
      type: z.enum(['function_call', 'custom_tool_call']),
      call_id: z.string(),
      arguments: optionalText,
      input: optionalText,
    }),
    z.object({
      type: z.enum(['function_call_output', 'custom_tool_call_output']),
      call_id: z.string(),
      output: z.string(),
    }),
  ]),
});

/** Reads a Codex rollout. Older versions wrote no items, so until one appears the tool calls themselves are read. */
export function* readCodex(rows: Iterable<unknown>, start: Place): Generator<Event> {
  const calls = new Map<string, string>();
  let hasItems = false;
  for (const given of rows) {
    const { payload, timestamp = '' } = rowSchema.safeParse(given).data ?? {};
    if (!payload) continue;
    const at = { cwd: start.cwd, time: Date.parse(timestamp) || start.time };
    hasItems ||= 'item' in payload;
    if ('item' in payload) yield* readItem(payload.item, at);
    else if (hasItems) continue;
    else if ('message' in payload)
      yield { type: payload.type === 'user_message' ? 'prompt' : 'reply', text: payload.message, ...at };
    else if ('output' in payload) {
      yield* readCall(calls.get(payload.call_id) ?? '', payload.output, at);
      calls.delete(payload.call_id);
    } else calls.set(payload.call_id, payload.arguments ?? payload.input ?? '');
  }
}

function readItem(item: z.output<typeof itemSchema>, at: Place): Event[] {
  if (item.type === 'CommandExecution') {
    const run = { command: commandLine(item.command), output: item.aggregated_output ?? '', exitCode: item.exit_code };
    return [{ type: 'run', ...run, ...at, cwd: item.cwd ?? at.cwd }];
  }
  if (item.type !== 'FileChange') {
    const text = item.content.map((part) => part.text ?? '').join('\n');
    return [{ type: item.type === 'UserMessage' ? 'prompt' : 'reply', text, ...at }];
  }
  return Object.entries(item.changes).map(([file, { type, unified_diff, content, move_path }]) => {
    const hunks = type === 'add' && content ? [replacement('', content)] : parseHunks(unified_diff ?? '');
    const change = type === 'add' || type === 'delete' ? type : 'modify';
    return { type: 'edit', patch: { file: move_path ?? file, change, hunks }, ...at };
  });
}

const argumentsSchema = z.object({ command: z.optional(commandSchema), cmd: optionalText, workdir: optionalText });
const resultSchema = z.object({ output: z.string(), metadata: z.object({ exit_code: z.number() }) });

function readCall(input: string, result: string, at: Place): Event[] {
  const given = argumentsSchema.safeParse(parseJson(input)).data;
  const command = given ? commandLine(given.command ?? given.cmd ?? '') : input;
  const wrapped = resultSchema.safeParse(parseJson(result)).data;
  const code =
    wrapped?.metadata.exit_code ?? /^(?:Exit code:|Process exited with code) (\d+)/m.exec(result.slice(0, 200))?.[1];
  if (code === undefined) return [];
  const place = { ...at, cwd: given?.workdir ?? at.cwd };
  const patches = readToolEdits(command, undefined);
  if (patches.length > 0) return Number(code) === 0 ? patches.map((patch) => ({ type: 'edit', patch, ...place })) : [];
  const output = wrapped?.output ?? result.slice(result.indexOf('Output:\n') + 'Output:\n'.length);
  return [{ type: 'run', command, output, exitCode: Number(code), ...place }];
}

/** Codex runs a line as `bash -lc LINE`, or through PowerShell's `-Command`. */
function commandLine(command: string | string[]): string {
  if (typeof command === 'string') return command;
  return /^-(?:l?c|Command)$/.test(command.at(-2) ?? '') ? (command.at(-1) ?? '') : command.join(' ');
}
