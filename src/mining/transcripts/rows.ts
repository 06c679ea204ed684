import fs from 'node:fs';
import type { FilePatch } from '../../git/patch.js';
import { parseJson } from '../../system/files.js';
import { makeLineSplitter } from '../../system/output.js';

/** One event in a transcript, with paths as the host wrote them. */
export type Event = { time: number; cwd: string } & (
  | { type: 'run'; command: string; output: string; exitCode: number }
  | { type: 'edit'; patch: FilePatch }
  | { type: 'prompt' | 'reply'; text: string }
);

/**
 * The rows of a JSON Lines file, read a piece at a time. Most of a transcript is the host's bookkeeping, so only lines
 * that hold `mark` are parsed. One that does not parse is skipped.
 */
export function* readRows(
  file: string,
  mark: RegExp,
  { from = 0, onBytes }: { from?: number; onBytes?(count: number): void } = {},
): Generator<unknown> {
  const lines: string[] = [];
  const splitter = makeLineSplitter((line) => mark.test(line) && lines.push(line));
  const buffer = Buffer.allocUnsafe(64 * 1024);
  const descriptor = fs.openSync(file, 'r');
  try {
    for (let size = -1, position = from; size !== 0; position += size) {
      size = fs.readSync(descriptor, buffer, { position });
      onBytes?.(size);
      if (size > 0) splitter.add(buffer.subarray(0, size));
      else splitter.end();
      for (const line of lines.splice(0)) yield parseJson(line[0] === '\uFEFF' ? line.slice(1) : line);
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The events of a conversation and its subagents as one series, in order of time. */
export function* inOrder(streams: Iterator<Event>[]): Generator<Event> {
  const heads: { event: Event; stream: Iterator<Event> }[] = [];
  const advance = (stream: Iterator<Event>) => {
    const next = stream.next();
    if (!next.done) heads.push({ event: next.value, stream });
    heads.sort((a, b) => a.event.time - b.event.time);
  };
  streams.forEach(advance);
  for (let head = heads.shift(); head; head = heads.shift()) {
    yield head.event;
    advance(head.stream);
  }
}
