import fs from 'node:fs';
import path from 'node:path';
import { readReport } from '../../failure/reports/read-report.js';
import type { Context } from '../../system/context.js';
import { DejabugError } from '../../system/errors.js';
import { statIfPresent } from '../../system/files.js';
import { decodeText, oneLine } from '../../system/text.js';
import { type Fields, isFields } from './fields.js';
import { chrome } from './formats/chrome.js';
import { browserConsole } from './formats/console.js';
import { consoleSpans } from './formats/console-spans.js';
import { isConsoleText, readConsoleText } from './formats/console-text.js';
import { har } from './formats/har.js';
import { jaeger } from './formats/jaeger.js';
import { langsmith } from './formats/langsmith.js';
import { otlp } from './formats/otlp.js';
import { playwright, playwrightSession } from './formats/playwright.js';
import { sentry } from './formats/sentry.js';
import { addTestRun } from './formats/test-report.js';
import { zipkin } from './formats/zipkin.js';
import { envelopeDocuments, isEnvelope } from './input/envelope.js';
import { jsonDocuments } from './input/json.js';
import { BadTrace, CutOff, MAX_BYTES, tooLarge } from './input/limits.js';
import { isMultipart, multipartDocuments } from './input/multipart.js';
import { hasPrintedSpans, printedDocuments } from './input/printed.js';
import { isProtobuf, protobufDocuments } from './input/protobuf.js';
import { asBuffer, isZip, unpack, unzip } from './input/unpack.js';
import type { Format } from './model.js';
import { Recording } from './recording.js';

/** A file, a folder of files, or content that the caller has read already. */
export type TraceSource = string | { name: string; bytes: Uint8Array };

const JSON_FORMATS = [
  otlp,
  jaeger,
  zipkin,
  consoleSpans,
  har,
  chrome,
  playwright,
  langsmith,
  sentry,
  browserConsole,
  playwrightSession,
];
const REPORT =
  /<(?:testsuites?|TestRun|test-run|test-results)\b|"(?:numTotalTests|suites|stats|examples|testsuites|testID|exitcode|tests)"\s*:/;
const SNIFFED_BYTES = 65_536;
/** A log of events may begin with some that no adapter knows. */
const SNIFFED_DOCUMENTS = 200;

/** Reads every source into one recording, so that a trace may be spread over several files. */
export function readTraces(context: Context, sources: TraceSource[]): Recording {
  const recording = new Recording();
  for (const source of sources.flatMap((given) => (typeof given === 'string' ? filesAt(context, given) : [given]))) {
    const name = typeof source === 'string' ? source : source.name;
    const before = recording.operations.length;
    try {
      const file = path.resolve(context.cwd, name);
      const size = typeof source === 'string' ? fs.statSync(file).size : source.bytes.length;
      if (size > MAX_BYTES - recording.size) throw tooLarge('is');
      recording.files.push(path.basename(name));
      readContent(typeof source === 'string' ? fs.readFileSync(file) : asBuffer(source.bytes), recording);
    } catch (error) {
      if (!(error instanceof BadTrace)) throw error;
      if (!(error instanceof CutOff) || recording.operations.length === before)
        throw new DejabugError(`${name} ${error.message}`, error.remedy);
      recording.warnings.push(`${name} ${error.message} Only the records before that were read.`);
    }
  }
  return recording;
}

function filesAt(context: Context, name: string): TraceSource[] {
  const target = path.resolve(context.cwd, name);
  const stats = statIfPresent(target);
  if (!stats) throw new DejabugError(`There is no file ${target}.`, 'Check the path.');
  if (stats.isFile()) return [name];
  // Reading a pipe or a device may never end.
  if (!stats.isDirectory()) throw new DejabugError(`${target} is not a regular file.`, 'Save the trace to a file.');
  const files = fs.readdirSync(target, { withFileTypes: true }).filter((it) => it.isFile() && !it.name.startsWith('.'));
  if (files.length === 0) throw new DejabugError(`The folder ${target} holds no file.`, 'Name a trace file.');
  return files.map((file) => path.join(name, file.name)).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

function readContent(packed: Buffer, recording: Recording): void {
  const limit = MAX_BYTES - recording.size;
  const bytes = unpack(packed, limit);
  const entries = isZip(bytes) ? unzip(bytes, /\.(?:trace|network|har)$/, limit) : [bytes];
  for (const entry of entries) recording.size += entry.length;
  const head = bytes.toString('utf8', 0, SNIFFED_BYTES);
  const read = (format: Format, documents: Iterable<Fields>, name = format.name) => {
    recording.formats.add(name);
    format.read(untilCutOff(documents, name), recording);
  };
  let cut: CutOff | undefined;
  /** Lets an adapter finish with the records that are whole. */
  function* untilCutOff(documents: Iterable<Fields>, name: string): Generator<Fields> {
    try {
      yield* documents;
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      // Chrome's format allows a list that is never closed.
      if (name !== chrome.name || !error.message.includes('list')) cut = error;
    }
  }
  if (entries.length === 0) throw unknown('is a zip archive without a Playwright trace or a HAR file');
  if (isZip(bytes)) read(...detect(allDocuments(entries)));
  else if (head.trim() === '' && bytes.length < SNIFFED_BYTES) throw unknown('is empty');
  else if (isProtobuf(bytes)) read(...detect(protobufDocuments(bytes)), 'otlp-protobuf');
  else if (isMultipart(bytes)) read(langsmith, multipartDocuments(bytes), 'langsmith-multipart');
  else if (isEnvelope(bytes)) read(sentry, envelopeDocuments(bytes), 'sentry-envelope');
  else if (REPORT.test(head) && readTestReport(bytes, recording)) recording.formats.add('test-report');
  else if (hasPrintedSpans(head) && !isPureJson(bytes)) read(...detect(printedDocuments(decodeText(bytes))));
  else if (/^\s*(?:\{|\[\s*(?:[[\]{]|$))/.test(head)) read(...detect(jsonDocuments(bytes)));
  else if (isConsoleText(head)) {
    recording.formats.add('console-log');
    readConsoleText(decodeText(bytes), recording);
  } else throw unknown(/^\s*</.test(head) ? 'is HTML or XML, perhaps a login page' : 'is in an unknown format');
  if (cut) throw cut;
}

function readTestReport(bytes: Buffer, recording: Recording): boolean {
  const run = readReport(decodeText(bytes));
  if (run) addTestRun(run, recording);
  return run !== undefined;
}

/** An exporter shares its stream with whatever else the program prints. A file that is cut off has nothing else in it. */
function isPureJson(bytes: Buffer): boolean {
  try {
    for (const _ of jsonDocuments(bytes));
    return true;
  } catch (error) {
    return error instanceof CutOff && /^\s*[[{]\s*["{]/.test(bytes.toString('utf8', 0, 100));
  }
}

function* allDocuments(entries: Buffer[]): Generator<Fields> {
  for (const entry of entries) yield* jsonDocuments(entry);
}

/** The format of the first document that has one, and the documents from that one on. */
function detect(documents: Generator<Fields>): [Format, Iterable<Fields>] {
  let keys: string[] | undefined;
  for (let count = 0; count < SNIFFED_DOCUMENTS; count++) {
    const { done, value: first } = documents.next();
    if (done) break;
    const format = JSON_FORMATS.find(({ recognises }) => recognises(first));
    if (format) return [format, startingWith(first, documents)];
    if (!isEmptyExport(first)) keys ??= Object.keys(first).slice(0, 5);
  }
  throw keys ? unknown(`is JSON in an unknown format (keys: ${oneLine(keys.join(', '), 80)})`) : noTraces();
}

/** What a backend answers when a query finds nothing, such as Jaeger's `{"data": [], "total": 0}`. */
function isEmptyExport(document: Fields): boolean {
  return Object.values(document).every((value) =>
    isFields(value) ? isEmptyExport(value) : !value || (Array.isArray(value) && value.length === 0),
  );
}

function noTraces(): BadTrace {
  return new BadTrace(
    'holds no traces.',
    'Check the time range and the filter of the export, and that the program flushed its spans.',
  );
}

function* startingWith(first: Fields, rest: Iterable<Fields>): Generator<Fields> {
  yield first;
  yield* rest;
}

function unknown(what: string): BadTrace {
  return new BadTrace(
    `${what}.`,
    "The formats read are OTLP, OpenTelemetry's console exporters, Jaeger, Zipkin, Sentry, LangSmith, HAR, Playwright, Chrome performance traces, browser console logs and test reports.",
  );
}
