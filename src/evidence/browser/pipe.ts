import fs from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import type { Context } from '../../system/context.js';
import { discard } from '../../system/platform/retry.js';
import { runProcess } from '../../system/process.js';
import { scratchFolder } from '../../system/scratch.js';
import type { Transport } from './devtools.js';

const FLAGS = [
  ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync', '--use-mock-keychain'],
  ...['--disable-background-networking', '--disable-component-update', '--remote-debugging-pipe'],
];

/** Starts Chromium and talks to it over pipes, since Node 20 has no WebSocket and any process could reach a port. */
export function launchChromium(context: Context, chromium: string): Transport {
  const profile = fs.mkdtempSync(path.join(scratchFolder(context), 'chromium-'));
  // Chromium refuses to run as root inside its own sandbox.
  const flags = [...FLAGS, `--user-data-dir=${profile}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const [input, output, stop] = [new PassThrough(), new PassThrough({ encoding: 'utf8' }), new AbortController()];
  const options = { pipes: { input, output }, signal: stop.signal, timeoutMs: Infinity, env: { TMPDIR: profile } };
  const ended = runProcess(context, [chromium, ...flags], options).finally(() => output.end());
  return {
    write: (message) => input.write(`${message}\0`),
    messages: splitAtNul(output),
    async close() {
      input.end();
      stop.abort();
      const { stderr } = await ended;
      discard(profile);
      return `Chromium ended: ${stderr.slice(-1000)}`;
    },
  };
}

async function* splitAtNul(chunks: AsyncIterable<string>) {
  let rest = '';
  for await (const chunk of chunks) {
    const texts = (rest + chunk).split('\0');
    rest = texts.pop() ?? '';
    yield* texts;
  }
}
