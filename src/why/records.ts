import fs from 'node:fs';
import path from 'node:path';
import type { CoverageRecord, ValueRecord } from '../execution/reporters/inspection.js';
import { readEvents } from '../execution/reporters/report.js';
import { listFolder, parseJson } from '../system/files.js';
import { makeLineSplitter } from '../system/output.js';
import { MEGABYTE } from '../system/units.js';

/** The records of values, as one list for each process. */
export function readValueRecords(folder: string): ValueRecord[][] {
  return readEvents<ValueRecord>(folder);
}

/** One record at a time, since the coverage of a large suite does not fit in memory. */
export function readCoverage(folder: string, status: 'passed' | 'failed', use: (record: CoverageRecord) => void): void {
  const buffer = Buffer.alloc(MEGABYTE);
  for (const name of listFolder(folder).filter((file) => file.endsWith(`.${status}`))) {
    const lines = makeLineSplitter((line) => {
      const record = parseJson(line);
      if (record) use(record as CoverageRecord);
    });
    const descriptor = fs.openSync(path.join(folder, name), 'r');
    try {
      for (let size = 1; size > 0; lines.add(buffer.subarray(0, size))) size = fs.readSync(descriptor, buffer);
    } finally {
      fs.closeSync(descriptor);
    }
  }
}
