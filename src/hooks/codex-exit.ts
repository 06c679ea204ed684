import fs from 'node:fs';
import { parseJson } from '../system/files.js';
import { valueAt } from '../system/values.js';

const TAIL = 256 * 1024;

/** Codex gives a hook no exit code, but by then it has written one to its transcript, with the id of the call. */
export function loggedExitCode(transcript: string, callId: string): number | undefined {
  const tail = transcript && callId ? readTail(transcript) : '';
  const at = tail.lastIndexOf(`"type":"CommandExecution","id":${JSON.stringify(callId)}`);
  if (at < 0) return undefined;
  const row = parseJson(tail.slice(tail.lastIndexOf('\n', at) + 1).split('\n', 1)[0]);
  const code = ['payload', 'item', 'exit_code'].reduce(valueAt, row);
  return typeof code === 'number' ? code : undefined;
}

function readTail(file: string): string {
  try {
    const descriptor = fs.openSync(file, 'r');
    try {
      const buffer = Buffer.allocUnsafe(TAIL);
      const position = Math.max(0, fs.fstatSync(descriptor).size - TAIL);
      return buffer.toString('latin1', 0, fs.readSync(descriptor, buffer, { position }));
    } finally {
      fs.closeSync(descriptor);
    }
  } catch {
    // Without the transcript, the caller judges by the command's output.
    return '';
  }
}
