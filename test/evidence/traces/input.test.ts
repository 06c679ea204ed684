import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unpack, unzip } from '../../../src/evidence/traces/input/unpack.js';
import { DejabugError } from '../../../src/system/errors.js';
import { makeSandbox } from '../../support/sandbox.js';
import { findings, of, ofFiles, otlp, span, TRACES } from './support.js';

const bytesOf = (name) => fs.readFileSync(path.join(TRACES, name));
const utf16 = (bytes) => Buffer.from(`\uFEFF${bytes}`, 'utf16le');

test.each(['otlp.json', 'sentry.envelope', 'langsmith-1.multipart', 'chromium.log'])(
  '%s reads the same however it was saved',
  (name) => {
    const bytes = bytesOf(name);
    const crlf = bytes.toString().replace(/\r?\n/g, '\r\n');
    for (const saved of [
      gzipSync(bytes),
      `\uFEFF${bytes}`,
      crlf,
      utf16(bytes),
      utf16(bytes).swap16(),
      gzipSync(utf16(crlf)),
    ])
      expect(findings(of(saved))).toEqual(findings(of(bytes)));
  },
);

test('a value that is parsed in pieces reads as it would whole', () => {
  const padding = { note: '"]}\\'.repeat(500) };
  const spans = Array.from({ length: 400 }, (_, at) =>
    span(`s${at}`, { parent: `s${at - 1}`, failed: 'lost', attributes: padding }),
  );
  const resource = { attributes: [{ key: 'service.name', value: { stringValue: 'shop' } }] };
  const text = JSON.stringify(
    { resourceSpans: [{ scopeSpans: [{ spans, count: 400, more: null }], resource }] },
    null,
    1,
  );
  expect(text.length).toBeGreaterThan(2 ** 20);
  expect(of(text)).toMatchObject({ counts: { operations: 400 }, errors: [{ operation: 's399', service: 'shop' }] });
});

test.each([
  ['otlp.json', 'a JSON value'],
  ['otlp.pb', 'a protobuf message'],
  ['playwright.zip', 'a zip archive'],
  ['chrome.json.gz', 'a gzip stream'],
  ['langsmith-1.multipart', 'a multipart body'],
  ['sentry.envelope', 'a JSON value'],
])('%s, cut off early, is refused with the cause', (name, place) => {
  expect(() => of(bytesOf(name).subarray(0, 400))).toThrow(`input is cut off: it ends inside ${place}.`);
});

test('the whole lines of a cut-off log are read, with a warning', () => {
  const line = JSON.stringify(otlp(span('pay', { failed: 'declined' })));
  expect(of(`${line}\n${line.slice(0, 50)}`)).toMatchObject({
    errors: [{ operation: 'pay' }],
    warnings: [expect.stringContaining('is cut off')],
  });
});

test.each([
  ['', 'is empty'],
  ['<!doctype html><title>Sign in</title>', 'is HTML or XML'],
  ['just some words', 'is in an unknown format'],
  ['{"name":"shop","version":"1"}', 'is JSON in an unknown format (keys: name, version)'],
  ['{\n"password": hunter22}', /^input is not valid JSON [a-z ]+ line \d\.$/],
  [`{"a":${'['.repeat(5000)}`, 'deeper than the limit of 1000 levels'],
  [Buffer.from(zipSync({ 'a.txt': Buffer.from('x') })), 'without a Playwright trace'],
])('bad input %# is named', (content, message) => {
  expect(() => of(content)).toThrow(message);
});

test('what is too large is refused before it is read or unpacked', () => {
  const file = path.join(makeSandbox({}, { git: false }).app, 'huge.json');
  fs.writeFileSync(file, '');
  fs.truncateSync(file, 257 * 2 ** 20);
  expect(() => ofFiles(file)).toThrow('256 MB');
  const zeros = Buffer.alloc(5000);
  expect(() => unpack(gzipSync(zeros), 4000)).toThrow('unpacks to more than');
  expect(() => unzip(Buffer.from(zipSync({ 'a.trace': zeros })), /trace/, 4000)).toThrow('unpacks to more than');
});

const readsOrExplains = (content) => {
  try {
    of(content);
  } catch (error) {
    expect(error).toBeInstanceOf(DejabugError);
  }
};

test('damaged bytes give a summary or a clear error, never a crash', () => {
  const files = ['otlp.pb', 'playwright.zip', 'langsmith-1.multipart', 'sentry-healthy.envelope'].map(bytesOf);
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...files), damage, (file, edits) => {
    const bytes = Buffer.from(file);
    for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
    readsOrExplains(bytes);
  });
  fc.assert(property, { seed: 7, numRuns: 80 });
});

test('a field of the wrong type never crashes an adapter', () => {
  const texts = ['otlp.json', 'sentry.envelope', 'langsmith.jsonl', 'browser.har'].map((name) =>
    bytesOf(name).toString().trim(),
  );
  const odd = fc.constantFrom(null, 7, 'x', [], {}, [null], true);
  const property = fc.property(fc.constantFrom(...texts), fc.nat(), odd, (text, pick, value) => {
    const keys = [...new Set(text.match(/(?<=")\w+(?=":)/g))];
    const retype = (key, inner) => (key === keys[pick % keys.length] ? value : inner);
    readsOrExplains(
      text
        .split('\n')
        .map((line) => JSON.stringify(JSON.parse(line), retype))
        .join('\n'),
    );
  });
  fc.assert(property, { seed: 7, numRuns: 80 });
});
