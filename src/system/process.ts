import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import path from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { execa } from 'execa';
import { CHILD_VARIABLE, type Context, type Environment } from './context.js';
import { randomSuffix } from './files.js';
import { makeBoundedOutput, makeLineSplitter } from './output.js';
import { endTree, type ProcessTree } from './platform/process-tree.js';
import { resolveProgram } from './platform/programs.js';
import { type ShellStart, startOfShell } from './platform/shell-start.js';
import { IS_WINDOWS } from './platform/system.js';
import { scratchFolder } from './scratch.js';

/** A program with its arguments, which no shell sees, or one line for the shell. */
type ProcessCommand = readonly [string, ...string[]] | { shell: string };

export interface ProcessOptions {
  timeoutMs: number;
  cwd?: string;
  /** Laid over the context's environment. `undefined` removes a variable. */
  env?: Environment;
  /** Without it, stdin is closed. */
  input?: string | Uint8Array;
  /** A further channel: the child reads `input` on descriptor 3, and writes to `output` on descriptor 4. */
  pipes?: { input: Readable; output: Writable };
  signal?: AbortSignal;
  /** How many bytes of `output` and of `stderr` to keep, half from each end. */
  outputLimit?: number;
  /** Sees every line, whatever `outputLimit` is. If it throws, the tree ends and the call rejects. */
  onLine?(line: string, stream: 'stdout' | 'stderr'): void;
  /** Sees every byte of stdout. */
  onStdout?(chunk: Buffer): void;
  /** For a command that the user runs through us: it reads our stdin, and its output also goes to these streams. */
  passThrough?: Record<'stdout' | 'stderr', Writable>;
  /** For a brief call that leaves nothing running: it needs no supervisor and no search for leftover processes. */
  isBrief?: boolean;
}

export interface ProcessResult {
  ending: 'exited' | 'signalled' | 'timed_out' | 'aborted' | 'not_started';
  /** Null unless it exited by itself. */
  exitCode: number | null;
  signal: string | null;
  /** Both streams, interleaved and bounded. When it did not start, the reason. */
  output: string;
  /** Bounded. A shell command's stderr is joined to its stdout, which keeps their exact order. */
  stderr: string;
  durationMs: number;
}

const OUTPUT_LIMIT = 256 * 1024;
/** After a child has ended, its pipes are closed once they have been silent for this long. */
const DRAIN_MS = 2000;

/** Runs a child to its end. However it ends, and even if this process is killed, nothing that it started stays alive. */
export async function runProcess(
  context: Context,
  command: ProcessCommand,
  options: ProcessOptions,
): Promise<ProcessResult> {
  const nothing = { exitCode: null, signal: null, output: '', stderr: '', durationMs: 0 };
  if (options.signal?.aborted) return { ...nothing, ending: 'aborted' };
  const tag = `DEJABUG_TREE_${randomSuffix(12).toUpperCase()}`;
  const list = IS_WINDOWS && !options.isBrief ? path.join(scratchFolder(context), `${tag}.txt`) : undefined;
  const env = { ...context.env, ...options.env, [tag]: list ?? '1', [CHILD_VARIABLE]: '1' };
  const start = startOf(command, env, options);
  const notStarted = (reason: string) => ({
    ...nothing,
    ending: 'not_started' as const,
    output: reason,
    stderr: reason,
  });
  if (typeof start === 'string') return notStarted(start);
  const supervisor = options.isBrief ? undefined : openSupervisor(context);
  // The supervisor is told first, since this process may be killed before it learns the child's id.
  const tree: ProcessTree = { tag, list, systemRoot: context.env.SYSTEMROOT };
  supervisor?.write(`${tag} ${JSON.stringify(tree)}\n`);
  const child = startChild(start, { ...options, cwd: options.cwd ?? context.cwd, env: { ...env, ...start.env } });
  const { pid } = child;
  if (pid === undefined) {
    supervisor?.write(`${tag}\n`);
    return notStarted((await child).originalMessage ?? 'It could not be started.');
  }
  supervisor?.write(`${tag} ${JSON.stringify({ ...tree, pid })}\n`);

  let stop: (ending: 'exited' | 'timed_out' | 'aborted') => void = () => {};
  const stopped = new Promise<Parameters<typeof stop>[0]>((resolve) => {
    stop = resolve;
  });
  const abort = () => stop('aborted');
  const collected = collectOutput(child, options, abort);
  const deadline = setTimeout(() => stop('timed_out'), Math.min(options.timeoutMs, 2 ** 31 - 1));
  options.signal?.addEventListener('abort', abort);
  // Not 'close': a leftover process may hold the pipes open for ever.
  child.once('exit', () => stop('exited'));
  const ending = await stopped;
  clearTimeout(deadline);
  options.signal?.removeEventListener('abort', abort);

  if (!options.isBrief || ending !== 'exited') await endTree({ ...tree, pid, hasExited: ending === 'exited' });
  supervisor?.write(`${tag}\n`);
  const drain = setInterval(collected.closeIfIdle, DRAIN_MS);
  const result = await child;
  clearInterval(drain);
  return {
    ending: ending === 'exited' && result.signal ? 'signalled' : ending,
    exitCode: ending === 'exited' ? (result.exitCode ?? null) : null,
    signal: result.signal ?? null,
    durationMs: Math.round(result.durationMs),
    ...collected.finish(),
  };
}

/** What to start, or why nothing can be. */
function startOf(command: ProcessCommand, env: Environment, { passThrough }: ProcessOptions): ShellStart | string {
  if ('shell' in command) return startOfShell({ text: command.shell, env, joinsStreams: !passThrough });
  const [name, ...args] = command;
  // A program that the user named is also looked for wherever their shell would look.
  const [file, ...first] = resolveProgram({ env }, name) ?? (passThrough ? [name] : []);
  return file ? { file, args: [...first, ...args] } : `spawn ${name} ENOENT: it is not on PATH`;
}

function startChild({ file, args, isVerbatim }: ShellStart, options: ProcessOptions) {
  const { input, pipes } = options;
  const stdin: string = input !== undefined ? 'pipe' : options.passThrough ? 'inherit' : 'ignore';
  return execa(file, args, {
    cwd: options.cwd,
    env: options.env,
    extendEnv: false,
    windowsVerbatimArguments: isVerbatim,
    input,
    // execa takes a stream that is also writable for an output, so the input is wrapped in one that is only readable.
    stdio: (pipes
      ? [stdin, 'pipe', 'pipe', [Readable.from(pipes.input), 'pipe'], [pipes.output, 'pipe']]
      : [stdin, 'pipe', 'pipe']) as ['pipe', 'pipe', 'pipe'],
    // Its own process group. On Windows this would open a console instead.
    detached: !IS_WINDOWS,
    cleanup: false,
    buffer: false,
    encoding: 'buffer',
    reject: false,
  });
}

function collectOutput(child: ReturnType<typeof startChild>, options: ProcessOptions, onError: () => void) {
  const output = makeBoundedOutput(options.outputLimit ?? OUTPUT_LIMIT);
  const stderr = makeBoundedOutput(options.outputLimit ?? OUTPUT_LIMIT);
  const errors: unknown[] = [];
  let isIdle = false;
  const splitters = (['stdout', 'stderr'] as const).map((stream) => {
    const lines = options.onLine && makeLineSplitter((line) => options.onLine?.(line, stream));
    if (options.passThrough) child[stream].pipe(options.passThrough[stream], { end: false });
    child[stream].on('data', (chunk: Buffer) => {
      isIdle = false;
      output.add(chunk);
      try {
        (stream === 'stderr' ? stderr.add : options.onStdout)?.(chunk);
        if (errors.length === 0) lines?.add(chunk);
      } catch (error) {
        errors.push(error);
        onError();
      }
    });
    return lines;
  });
  return {
    /** A process that escaped the tree may still hold the pipes. */
    closeIfIdle() {
      if (isIdle) for (const stream of [child.stdout, child.stderr]) if (!stream.isPaused()) stream.destroy();
      isIdle = true;
    },
    finish() {
      if (errors.length > 0) throw errors[0];
      for (const lines of splitters) lines?.end();
      return { output: output.text(), stderr: stderr.text() };
    },
  };
}

let supervisorPipe: Writable | undefined;

/** One supervisor serves all children of this process. Neither it nor its pipe keeps this process alive. */
function openSupervisor(context: Context): Writable {
  if (supervisorPipe?.writable) return supervisorPipe;
  const supervisor = spawn(process.execPath, [path.join(context.packageRoot, 'dist', 'supervisor.js')], {
    cwd: path.parse(process.execPath).root,
    env: { PATH: context.env.PATH, SystemRoot: context.env.SYSTEMROOT },
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  supervisor.on('error', () => {}).unref();
  supervisorPipe = supervisor.stdin.on('error', () => {});
  (supervisorPipe as Socket).unref();
  return supervisorPipe;
}
