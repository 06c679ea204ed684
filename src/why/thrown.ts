import type { RecordedFrame, ValueRecord } from '../execution/reporters/inspection.js';
import type { Scripts } from './scripts.js';
import type { Hang, SeenFrame, Thrown } from './types.js';

/** The exception whose text holds `message`, and then the last other one that came out of the product's code. */
export function readThrown(
  scripts: Scripts,
  records: ValueRecord[],
  message: string,
  isProduct: (file: string) => boolean,
) {
  const all = records.flatMap((record) =>
    record.record === 'throw' ? { ...record, frames: toFrames(scripts, record.frames) } : [],
  );
  // The message may hold a time or a random id. The last exception is then the best guess.
  const fatal = all.findLast(({ error }) => message !== '' && error.includes(message)) ?? all.at(-1);
  const earlier = all.slice(0, fatal && all.indexOf(fatal));
  const caught = earlier.findLast(({ frames: [frame] }) => frame && isProduct(frame.file));
  return [fatal, caught].flatMap((one): Thrown[] => {
    if (!one) return [];
    const { record, ...thrown } = one;
    return [{ ...thrown, was_caught: one === caught }];
  });
}

export function readHang(scripts: Scripts, records: ValueRecord[], afterMs: number): Hang | undefined {
  const stalls = records.flatMap((record) => (record.record === 'stall' && record.frames.length > 0 ? record : []));
  // A parent process only waits for the one that runs.
  const stall = stalls.find(({ state }) => state === 'running') ?? stalls.at(-1);
  return stall && { after_seconds: afterMs / 1000, state: stall.state, frames: toFrames(scripts, stall.frames) };
}

function toFrames(scripts: Scripts, frames: RecordedFrame[]): SeenFrame[] {
  return frames.flatMap(({ position, function: name, locals }) => {
    const line = scripts.lineAt(position);
    return line ? { ...line, function: name || null, locals } : [];
  });
}
