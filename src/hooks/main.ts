import fs from 'node:fs';
import path from 'node:path';
import { CHILD_VARIABLE, makeContext } from '../system/context.js';
import { errorCode } from '../system/errors.js';
import { parseJson } from '../system/files.js';
import { loadPart } from '../system/load-part.js';
import { MEGABYTE } from '../system/units.js';
import { readEvent } from './event.js';
import { formatReply } from './reply.js';
import type * as Respond from './respond.js';

const INPUT_LIMIT = 32 * MEGABYTE;

// A hook must never disturb the host: whatever goes wrong, it prints nothing and exits 0.
main().catch(debug);

function debug(problem: unknown): void {
  if (process.env.DEJABUG_DEBUG) console.error(problem);
}

async function main(): Promise<void> {
  if (process.env[CHILD_VARIABLE]) return;
  const event = readEvent(readPayload());
  if (!event) return;
  const context = makeContext({
    cwd: path.resolve(event.cwd),
    env: process.env,
    packageRoot: path.dirname(__dirname),
    warn: debug,
  });
  const { respond } = loadPart(path.join(__dirname, 'parts', 'respond.js'), process.env) as typeof Respond;
  const output = formatReply(event, await respond(context, event));
  // Setting up `process.stdout` would take a third of the time that a hook has.
  if (output) fs.writeFileSync(1, output);
}

/** Stops at the end of the JSON, in case the host leaves stdin open. */
function readPayload(): unknown {
  let buffer = Buffer.allocUnsafe(65_536);
  let size = 0;
  for (const deadline = Date.now() + 2000; size < INPUT_LIMIT && Date.now() < deadline; ) {
    if (size === buffer.length) buffer = Buffer.concat([buffer], size * 4);
    try {
      const read = fs.readSync(0, buffer, size, buffer.length - size, null);
      if (read === 0) return undefined;
      size += read;
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      continue;
    }
    const isWhole = buffer
      .toString('latin1', Math.max(0, size - 8), size)
      .trimEnd()
      .endsWith('}');
    const payload = isWhole ? parseJson(buffer.toString('utf8', 0, size).trimStart()) : undefined;
    if (payload) return payload;
  }
  return undefined;
}
