import fs from 'node:fs';
import path from 'node:path';
import { WITHOUT_REPOSITORY } from '../git/command.js';
import type { Context } from '../system/context.js';
import { listFolder, parseJson } from '../system/files.js';
import { isAlive } from '../system/platform/alive.js';
import { discard } from '../system/platform/retry.js';
import { type ProcessResult, runProcess } from '../system/process.js';
import { scratchFolder } from '../system/scratch.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import type { HostEvent, HostOptions, Session } from './host.js';
import { classifyProblem, hostProblem, type Problem } from './problems.js';
import { NO_USAGE, type Usage, usageSince } from './usage.js';

export interface HostCall extends HostOptions {
  prompt: string;
  schema: object;
  timeoutMs: number;
  signal?: AbortSignal;
  /** When the requests began to fail, if that was in an earlier call. */
  failingSince?: number;
}

export interface CallResult {
  /** Unchecked: Codex validates nothing, and Claude may answer in prose. */
  reply?: unknown;
  problem?: Problem;
  session?: Session;
  usage: Usage;
  failingSince?: number;
}

/**
 * How long a host's requests may keep failing. Left alone, Claude retries for three minutes and Codex for ever. The
 * limit is checked only when another request fails, since silence after a failure may be the model thinking.
 */
export const PATIENCE_MS = 14_000;
/** A retry that the host plans for later than this, counted from the first failure, is not waited for. */
const LATEST_RETRY_MS = 25_000;
/** How many 401 responses end a call. The first ones may come while a token is being refreshed. */
const REFUSALS = 3;

/** Starts a host once and reads its stream to the end. What the agent does goes to `context.progress`. */
export async function callHost(context: Context, call: HostCall): Promise<CallResult> {
  const host = { claude, codex }[call.host];
  const scratch = makeScratch(context);
  const stream = followStream(context, call);
  try {
    const { args, env } = host.invoke(call, call.schema, scratch);
    const read = host.makeReader(call);
    const result = await runProcess(context, [call.host, ...args], {
      cwd: call.cwd,
      env: { ...WITHOUT_REPOSITORY, ...call.env, ...env },
      input: call.prompt,
      timeoutMs: call.timeoutMs,
      signal: call.signal ? AbortSignal.any([call.signal, stream.gaveUp]) : stream.gaveUp,
      outputLimit: 4096,
      onLine: (line, name) => name === 'stdout' && read(parseJson(line)).forEach(stream.take),
    });
    const { id, total, reply, failure, failingSince } = stream.seen;
    return {
      reply,
      problem: reply === undefined ? explain(call, result, failure) : undefined,
      session: id ? { host: call.host, id, usage: total } : undefined,
      usage: usageSince(call.session?.usage ?? NO_USAGE, total),
      failingSince,
    };
  } finally {
    discard(scratch);
  }
}

/** Makes a temporary folder for one call, and removes the folders that killed drivers left. */
function makeScratch(context: Context): string {
  const parent = path.join(scratchFolder(context), 'agents');
  fs.mkdirSync(parent, { recursive: true });
  for (const name of listFolder(parent).filter((name) => !isAlive(Number.parseInt(name, 10))))
    discard(path.join(parent, name));
  return fs.mkdtempSync(path.join(parent, `${process.pid}-`));
}

function followStream(context: Context, call: HostCall) {
  const giveUp = new AbortController();
  const seen: { id?: string; total: Usage; reply?: unknown; failure?: string; failingSince?: number } = {
    total: call.session?.usage ?? NO_USAGE,
    failingSince: call.failingSince,
  };
  let refusals = 0;
  const take = (event: HostEvent) => {
    if (giveUp.signal.aborted) return;
    switch (event.type) {
      case 'session':
        seen.id = event.id;
        break;
      case 'usage':
        // A failed call may report zero usage, so keep the larger total.
        if (event.total.input_tokens >= seen.total.input_tokens) seen.total = event.total;
        break;
      case 'reply':
        seen.reply = event.value;
        break;
      case 'activity':
        seen.failure = seen.failingSince = undefined;
        refusals = 0;
        if (event.text) context.progress(event.text.replaceAll(call.cwd + path.sep, ''));
        break;
      case 'failure':
        seen.reply = undefined;
        seen.failure = event.message;
        seen.failingSince ??= Date.now();
        break;
      case 'trouble':
        if (event.message !== seen.failure) context.progress(`Request failed: ${event.message}`);
        seen.failure = event.message;
        seen.failingSince ??= Date.now();
        if (classifyProblem(event.message) === 'not_logged_in') refusals++;
        if (refusals >= REFUSALS || isHopeless(event, Date.now() - seen.failingSince)) giveUp.abort();
    }
  };
  return { seen, take, gaveUp: giveUp.signal };
}

/** Without a connection Codex reports ever more rarely, so waiting for one more report could take too long. */
function isHopeless({ message, delayMs = 0 }: Extract<HostEvent, { type: 'trouble' }>, failingMs: number): boolean {
  const patienceMs = classifyProblem(message) === 'no_connection' ? PATIENCE_MS / 2 : PATIENCE_MS;
  return failingMs >= patienceMs || failingMs + delayMs >= LATEST_RETRY_MS;
}

function explain(call: HostCall, result: ProcessResult, failure: string | undefined): Problem {
  if (call.signal?.aborted) return hostProblem(call.host, 'cancelled');
  if (result.ending === 'not_started')
    return hostProblem(
      call.host,
      'not_installed',
      result.output.includes('ENOENT') ? `${call.host} is not on PATH` : result.output,
    );
  if (failure) return hostProblem(call.host, classifyProblem(failure), failure);
  if (result.ending === 'timed_out') return hostProblem(call.host, 'timed_out');
  const ending = result.signal ? `it was ended by ${result.signal}` : `it exited with code ${result.exitCode}`;
  const said = result.stderr.replace(/^warning\b.*$/gim, '').trim();
  return hostProblem(call.host, classifyProblem(said), `${ending} and no reply. ${said.slice(-300)}`);
}
