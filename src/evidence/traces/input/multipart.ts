import type { Fields } from '../fields.js';
import { readJson } from './json.js';
import { CutOff } from './limits.js';

const PART_NAME = /name="(?:post|patch)\.([^."]{1,80})(?:\.(\w{1,20}))?"/;

export function isMultipart(bytes: Buffer): boolean {
  return /^--\S{1,200}\r?\ncontent-(?:disposition|type):/i.test(bytes.toString('latin1', 0, 300));
}

/** The runs in the body of LangSmith's multipart request. A field that has its own part comes as a piece of its run. */
export function* multipartDocuments(bytes: Buffer): Generator<Fields> {
  for (let at = bytes.indexOf('--'); at !== -1; at = bytes.indexOf('--', at)) {
    // Every request has its own boundary, and a file may hold several requests.
    const boundary = bytes.toString('latin1', at, at + 300).split(/\r?\n/, 1)[0] ?? '';
    at += boundary.length;
    do {
      const end = bytes.indexOf(`\n${boundary}`, at);
      if (end === -1) throw new CutOff('a multipart body');
      yield* readPart(bytes.subarray(at, end));
      at = end + 1 + boundary.length;
    } while (bytes.toString('latin1', at, at + 2) !== '--');
    at += 2;
  }
}

function readPart(part: Buffer): Fields[] {
  const head = part.toString('latin1', 0, 2000);
  const [, id, field] = PART_NAME.exec(head) ?? [];
  const gap = /\r?\n\r?\n/.exec(head);
  if (!id || !gap || (field && field !== 'error' && field !== 'extra')) return [];
  const body = part.subarray(gap.index + gap[0].length);
  // The brackets let a part that is a bare string pass the same limits as any other JSON.
  const { value } = readJson(Buffer.concat([Buffer.from('['), body, Buffer.from(']')]));
  const [content] = Array.isArray(value) ? value : [];
  return [{ id, ...(field ? { [field]: content } : content) }];
}
