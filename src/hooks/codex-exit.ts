import fs from 'node:fs';
import { parseJson } from '../system/files.js';
import { fromFileUrl } from '../system/paths.js';
import { textAt, valueAt } from '../system/values.js';

const TAIL = 256 * 1024;

/** Codex gives a hook no exit code, but by then it has written one to its transcript, with the command's folder. */
export function readLoggedRun(transcript: string, callId: string): { exitCode: number; folder: string } | undefined {
  const tail = transcript && callId ? readTail(transcript) : '';
  const at = tail.lastIndexOf(`"type":"CommandExecution","id":${JSON.stringify(callId)}`);
  if (at < 0) return undefined;
  const row = parseJson(tail.slice(tail.lastIndexOf('\n', at) + 1).split('\n', 1)[0]);
  const item = ['payload', 'item'].reduce(valueAt, row);
  const exitCode = valueAt(item, 'exit_code');
  return typeof exitCode === 'number' ? { exitCode, folder: fromFileUrl(textAt(item, 'cwd')) } : undefined;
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
