import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import * as z from 'zod/mini';
import type { Context } from '../../system/context.js';
import { parseJson } from '../../system/files.js';
import { runProcess } from '../../system/process.js';
import { scratchFolder } from '../../system/scratch.js';

/** The DevTools protocol of one browser. Its events come by their method's name. */
export interface DevTools {
  send(method: string, params?: object, sessionId?: string): Promise<unknown>;
  events: EventEmitter;
  close(): Promise<void>;
}

const messageSchema = z.object({
  id: z.optional(z.number()),
  method: z.optional(z.string()),
  params: z.optional(z.unknown()),
  result: z.optional(z.unknown()),
  error: z.optional(z.object({ message: z.string() })),
});

const FLAGS = [
  ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync', '--use-mock-keychain'],
  ...['--disable-background-networking', '--disable-component-update', '--remote-debugging-pipe'],
];

/** Speaks over a pipe, since Node 20 has no WebSocket, and a port would be open to every other process. */
export function startDevTools(context: Context, chromium: string): DevTools {
  const profile = fs.mkdtempSync(path.join(scratchFolder(context), 'chromium-'));
  const [input, events, stop, decoder] = [
    new PassThrough(),
    new EventEmitter(),
    new AbortController(),
    new StringDecoder(),
  ];
  const pending = new Map<number, (message: z.infer<typeof messageSchema>) => void>();
  let rest = '';
  const onStdout = (chunk: Buffer) => {
    const texts = (rest + decoder.write(chunk)).split('\0');
    rest = texts.pop() ?? '';
    for (const message of texts.flatMap((text) => z.safeParse(messageSchema, parseJson(text)).data ?? [])) {
      if (message.id) pending.get(message.id)?.(message);
      else if (message.method) events.emit(message.method, message.params);
    }
  };
  // Chromium refuses to run as root inside its own sandbox.
  const flags = [...FLAGS, `--user-data-dir=${profile}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  // It reads descriptor 3 and writes to 4.
  const command = ['sh', '-c', 'exec "$0" "$@" 3<&0 4>&1 1>&2 </dev/null', chromium, ...flags] as const;
  const ended = runProcess(context, command, {
    input,
    onStdout,
    signal: stop.signal,
    timeoutMs: Infinity,
    env: { TMPDIR: profile },
  });
  const gone = ended.then(({ stderr }) => ({
    error: { message: `Chromium ended: ${stderr.slice(-1000)}` },
    result: undefined,
  }));

  return {
    events,
    async send(method, params = {}, sessionId) {
      const id = pending.size + 1;
      const answered = new Promise<z.infer<typeof messageSchema>>((resolve) => pending.set(id, resolve));
      input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
      const { error, result } = await Promise.race([answered, gone]);
      if (error) throw new Error(`${method}: ${error.message}`);
      return result;
    },
    async close() {
      input.end();
      stop.abort();
      await ended;
      fs.rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
