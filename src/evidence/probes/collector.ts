import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import * as z from 'zod/mini';
import { DejabugError, errorCode, errorMessage } from '../../system/errors.js';
import { appendJsonLine, parseJson, readJsonLines, statIfPresent } from '../../system/files.js';
import { redactDeep } from '../../system/redact.js';
import { oneLine } from '../../system/text.js';
import { MEGABYTE } from '../../system/units.js';

export interface CollectorOptions {
  /** The JSON Lines file to append to. */
  file: string;
  /** Any free one by default. */
  port?: number;
  /** With `port`, this gives an earlier collector's URL again. Random by default. */
  route?: string;
  idleMs?: number;
  signal?: AbortSignal;
}

export interface Collector {
  /** Probes POST a JSON object, or an array of them, here. The token is part of it. */
  url: string;
  /** Settles with the number of entries written, once it has been idle, aborted or closed. */
  done: Promise<number>;
  close(): Promise<number>;
}

const entrySchema = z.looseObject({ hypothesis: z.optional(z.union([z.string(), z.number()])) });
const bodySchema = z.union([z.array(entrySchema), entrySchema]);

export type ProbeEntry = z.infer<typeof entrySchema>;

const LARGEST_BODY = 64 * 1024;
const LARGEST_LOG = 32 * MEGABYTE;
const IDLE_MS = 15 * 60_000;

/** A page on any origin may write, if it knows the token. Nothing can be read back. */
const HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': 'POST',
  'access-control-allow-headers': '*',
  'access-control-allow-private-network': 'true',
};

/** Collects what the probes of a browser or another program send, on the loopback address only. */
export async function startCollector(options: CollectorOptions): Promise<Collector> {
  const route = Buffer.from(options.route ?? `/${randomBytes(16).toString('hex')}`);
  let count = 0;
  const server = http.createServer({ requestTimeout: 10_000, headersTimeout: 10_000 }, async (request, response) => {
    const given = Buffer.from(request.url?.split('?')[0] ?? '');
    const isAllowed = given.length === route.length && timingSafeEqual(given, route);
    if (isAllowed) idle.refresh();
    const { status, written } = isAllowed
      ? await receive(request, options.file).catch(() => ({ status: 500, written: 0 }))
      : { status: 403, written: 0 };
    count += written;
    response.writeHead(status, { ...HEADERS, ...(status >= 400 && { connection: 'close' }) }).end();
  });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening').catch((error) => {
    throw new DejabugError(
      `The collector cannot listen: ${errorMessage(error)}`,
      errorCode(error) === 'EADDRINUSE'
        ? 'Choose another port, or leave the choice to it.'
        : 'A sandbox may forbid listening. Run it outside the sandbox, or have the probes append to a file.',
    );
  });

  const done = once(server, 'close').then(() => count);
  const close = () => {
    clearTimeout(idle);
    options.signal?.removeEventListener('abort', close);
    server.close().closeAllConnections();
    return done;
  };
  const idle = setTimeout(close, Math.min(options.idleMs ?? IDLE_MS, 2 ** 31 - 1));
  const address = server.address();
  options.signal?.addEventListener('abort', close);
  if (options.signal?.aborted) void close();
  return { url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}${route}`, done, close };
}

/** What probes wrote, redacted. A line that is no JSON object is skipped. */
export function readProbeLog(file: string): ProbeEntry[] {
  return readJsonLines(file).flatMap((line) => {
    const { data } = z.safeParse(entrySchema, line);
    return data ? [redactDeep(data)] : [];
  });
}

export function renderProbeEntry(entry: ProbeEntry): string {
  return oneLine(JSON.stringify(entry), 500);
}

async function receive(request: http.IncomingMessage, file: string): Promise<{ status: number; written: number }> {
  if (request.method !== 'POST') return { status: request.method === 'OPTIONS' ? 204 : 405, written: 0 };
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > LARGEST_BODY) return { status: 413, written: 0 };
    chunks.push(chunk);
  }
  const { data } = z.safeParse(bodySchema, parseJson(Buffer.concat(chunks).toString()));
  if (!data) return { status: 400, written: 0 };
  if ((statIfPresent(file)?.size ?? 0) > LARGEST_LOG) return { status: 507, written: 0 };
  const entries = [data].flat();
  for (const entry of entries) appendJsonLine(file, { timestamp: Date.now(), ...redactDeep(entry) });
  return { status: 204, written: entries.length };
}
