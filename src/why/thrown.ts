import type { RecordedFrame, ValueRecord } from '../execution/reporters/inspection.js';
import type { Failure } from '../failure/types.js';
import type { Scripts } from './scripts.js';
import type { Hang, SeenFrame, Thrown } from './types.js';

/** The start of a message is enough to know its exception again, and runners rewrite the rest. */
const MESSAGE_START = 30;

type IsProduct = (file: string) => boolean;

/** The exception that is the failure's error, and then the last other one that came out of the product's code. */
export function readThrown(scripts: Scripts, records: ValueRecord[], failure: Failure, isProduct: IsProduct) {
  const message = startOfMessage(failure);
  const all = records.flatMap((record) =>
    record.record === 'throw' ? { ...record, frames: toFrames(scripts, record.frames) } : [],
  );
  // The message may hold a time or a random id, and runners reword those of assertions.
  const fatal =
    all.findLast(({ error }) => message !== '' && error.includes(message)) ??
    all.findLast(
      ({ error, actual }) =>
        error.startsWith(`${failure.error_type}:`) || (actual && failure.kind === 'assertion_failure'),
    );
  const earlier = all.slice(0, fatal && all.indexOf(fatal));
  const caught = earlier.findLast(({ frames: [frame] }) => frame && isProduct(frame.file));
  return [fatal, caught].flatMap((one): Thrown[] => {
    if (!one) return [];
    const { record, ...thrown } = one;
    return [{ ...thrown, was_caught: one === caught }];
  });
}

export function startOfMessage({ message }: Failure): string {
  return (message.split('\n')[0] ?? '').slice(0, MESSAGE_START);
}

export function readHang(
  scripts: Scripts,
  records: ValueRecord[],
  afterMs: number,
  isProduct: IsProduct,
): Hang | undefined {
  const stalls = records.flatMap((record) =>
    record.record === 'stall' && record.frames.length > 0
      ? { state: record.state, frames: toFrames(scripts, record.frames) }
      : [],
  );
  // A parent process only waits for the one that runs, and a test only waits for the product.
  const stall =
    stalls.find(({ state }) => state === 'running') ??
    stalls.findLast(({ frames: [frame] }) => frame && isProduct(frame.file)) ??
    stalls.at(-1);
  return stall && { after_seconds: afterMs / 1000, ...stall };
}

function toFrames(scripts: Scripts, frames: RecordedFrame[]): SeenFrame[] {
  return frames.flatMap(({ position, function: name, locals }) => {
    const line = scripts.lineAt(position);
    return line ? { ...line, function: name || null, locals } : [];
  });
}
