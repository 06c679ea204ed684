import type { Run } from '../../../failure/runners/run.js';
import type { ReportedError } from '../../../failure/types.js';
import type { RawError, Sink } from '../model.js';

/** Each test of a JUnit, TRX, NUnit or JSON report is an event, and a failed one carries its error. */
export function addTestRun({ tests, errors }: Run, sink: Sink): void {
  const byTest = new Map<string | undefined, Run['errors']>();
  for (const error of errors) byTest.set(error.test, [...(byTest.get(error.test) ?? []), error]);
  for (const { name, status } of tests) {
    const reported = status === 'failed' ? byTest.get(name)?.shift() : undefined;
    const error = reported && {
      ...toRawError(reported),
      causes: reported.causes?.map(toRawError),
      kind: reported.kind,
    };
    sink.add({ name, kind: 'event', error: status === 'failed' ? { ...error, test: name } : undefined });
  }
}

function toRawError({ error_type, message, frames }: ReportedError): RawError {
  return {
    type: error_type ?? undefined,
    message,
    frames: frames.map((frame) => ({
      file: frame.file,
      line: frame.line ?? undefined,
      function: frame.function ?? undefined,
      inApp: frame.in_project,
    })),
  };
}
