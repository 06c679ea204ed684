import { groupBy } from '../../../system/collections.js';
import type { Recording } from '../recording.js';
import { findErrors } from './errors.js';
import { shown } from './names.js';
import { findRepeated } from './repeated.js';
import type { TraceSummary } from './schema.js';
import { findSlow } from './slow.js';
import { drawTimeline } from './waterfall.js';

const MAX_LISTED = 50;

/** The diagnosis of a recording, whatever its format. Frames are made relative to `root`. */
export function summarizeRecording(recording: Recording, root: string): TraceSummary {
  const { operations } = recording;
  const traces = groupBy(operations, ({ trace, parentId }) => trace ?? parentId);
  const children = groupBy(operations, ({ parentId }) => parentId);
  const errors = findErrors(recording, root);
  if (errors.length > MAX_LISTED)
    recording.warnings.push(`Only the first ${MAX_LISTED} of ${errors.length} distinct errors are listed.`);
  return {
    files: recording.files.map((file) => shown(recording, file)),
    formats: [...recording.formats],
    counts: { traces: traces.size, operations: operations.length },
    errors: errors.slice(0, MAX_LISTED),
    slow: findSlow(recording, children, MAX_LISTED),
    repeated: findRepeated(recording, traces.values(), MAX_LISTED),
    waterfall: drawTimeline(recording, traces.values(), children),
    warnings: recording.warnings,
  };
}
