import fs from 'node:fs';
import path from 'node:path';
import { CHILD_VARIABLE } from '../system/context.js';
import { errorCode } from '../system/errors.js';
import { parseJson } from '../system/files.js';
import { loadPart } from '../system/load-part.js';
import { MEGABYTE } from '../system/units.js';
import { textAt } from '../system/values.js';
import type * as Respond from './respond.js';

const INPUT_LIMIT = 32 * MEGABYTE;

// A hook must never disturb the host: whatever goes wrong, it prints nothing and exits 0.
// Exiting outright saves Node's orderly shutdown.
main()
  .catch(debug)
  .then(() => process.exit(0));

function debug(problem: unknown): void {
  if (process.env.DEJABUG_DEBUG) console.error(problem);
}

async function main(): Promise<void> {
  if (process.env[CHILD_VARIABLE]) return;
  const payload = readPayload();
  if (!payload) return;
  // This file is compiled at every start, so all that can be is in a part, whose bytecode is kept.
  const use = `${textAt(payload, 'hook_event_name')} ${textAt(payload, 'tool_name')}`;
  const { answer } = loadPart(path.join(__dirname, 'parts', 'respond.js'), process.env, use) as typeof Respond;
  const output = await answer(payload, { env: process.env, packageRoot: path.dirname(__dirname), warn: debug });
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
