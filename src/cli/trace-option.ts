import path from 'node:path';
import { type TraceEvidence, traceEvidence } from '../evidence/traces/evidence.js';
import { MAX_BYTES } from '../evidence/traces/input/limits.js';
import type { TraceSource } from '../evidence/traces/read.js';
import type { Memory } from '../memory/location.js';
import type { Context } from '../system/context.js';
import { isStream } from '../system/files.js';
import { repeated } from './arguments.js';
import type { Command } from './command.js';
import { readBytes } from './input.js';

export interface TraceOption {
  trace?: string[];
}

export function withTrace(command: Command): Command {
  return command.option('--trace <file>', "start from a trace, or a stored one's id; may be repeated", repeated);
}

/** The evidence that `--trace` names: none, or one piece for all its files. Paths start at the shell's folder. */
export async function readTraceOption(
  context: Context,
  memory: Memory,
  { trace }: TraceOption,
): Promise<TraceEvidence[]> {
  if (!trace) return [];
  const [id = '', other] = trace;
  const isStored = other === undefined && /^TRC_\w+$/.test(id);
  const files = trace.map((name) => (name === '-' ? name : path.resolve(context.cwd, name)));
  return [traceEvidence(memory, isStored ? { id } : await traceSources(context, files))];
}

/** Reads stdin and named pipes, such as the shell's `<(…)`, which only the command line can wait for. */
export function traceSources(context: Context, names: string[]): Promise<TraceSource[]> {
  const read = async (name: string) => ({
    name: name === '-' ? 'stdin' : name,
    bytes: await readBytes(context, name, MAX_BYTES),
  });
  const isPiped = (name: string) => name === '-' || isStream(path.resolve(context.cwd, name));
  return Promise.all([...new Set(names)].map((name) => (isPiped(name) ? read(name) : name)));
}
