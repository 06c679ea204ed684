import fs from 'node:fs';
import path from 'node:path';

// Bound here, because the project's tests may replace them with fakes.
const { openSync, writeSync } = fs;
const { stringify } = JSON;
const { random } = Math;

/** Writes JSON Lines to a file of its own in the folder. Each line is written at once, since workers are killed. */
export function makeWriter(folder: string, extension = 'jsonl'): (value: object) => void {
  let descriptor: number | undefined;
  return (value) => {
    descriptor ??= openSync(path.join(folder, `${process.pid}-${random()}.${extension}`), 'a');
    writeSync(descriptor, `${stringify(value)}\n`);
  };
}
