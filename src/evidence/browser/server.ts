import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, Environment } from '../../system/context.js';
import { UsageError } from '../../system/errors.js';
import { enlisting } from '../../system/platform/windows-tree.js';
import { runProcess } from '../../system/process.js';
import { cutMiddle } from '../../system/text.js';

/** A development server may build the whole project before it listens. */
const START_MS = 120_000;

export async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

/** Starts the project's server on a port of its own, given as PORT, and returns once it listens. */
export async function startServer(
  context: Context,
  command: string,
  options: { env: Environment; signal: AbortSignal },
) {
  const port = await freePort();
  const stopping = new AbortController();
  const signal = AbortSignal.any([options.signal, stopping.signal]);
  const env = { ...enlisting(context), ...options.env, PORT: String(port), BROWSER: 'none' };
  let hasEnded = false;
  const ended = runProcess(context, { shell: command }, { env, signal, timeoutMs: Infinity }).finally(() => {
    hasEnded = true;
  });
  /** Stops the server, and returns what it printed. */
  const stop = async () => {
    stopping.abort();
    return cutMiddle((await ended).output.trim(), 4000);
  };
  for (const deadline = Date.now() + START_MS; !hasEnded && Date.now() < deadline; await sleep(100)) {
    if (await isListening(port, '127.0.0.1')) return { url: `http://127.0.0.1:${port}`, stop };
    if (await isListening(port, '::1')) return { url: `http://localhost:${port}`, stop };
  }
  const what = hasEnded ? 'ended' : 'timed out';
  throw new UsageError(
    `The server ${what} before it listened on port ${port}:\n${await stop()}`,
    'Give --serve a command that stays in the foreground and listens on $PORT.',
  );
}

async function isListening(port: number, host: string): Promise<boolean> {
  const socket = net.connect(port, host);
  const isUp = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return isUp;
}
