import fs from 'node:fs';
import path from 'node:path';
import { randomSuffix } from '../../system/files.js';
import { removeFile } from '../../system/platform/retry.js';
import { NAME_LENGTH, Segment, type SegmentInfo, type SegmentSection } from './segment.js';

/** Terms in each bucket of the dictionary. Both a bucket and the table of buckets must be small enough for one read. */
const BUCKET_TERMS = 128;

/** A finished segment: its file's path, or its bytes. It is plain data, so that it can cross to another thread. */
export interface Written {
  info: SegmentInfo;
  content: string | Uint8Array;
}

export function openWritten({ info, content }: Written): Segment {
  if (typeof content === 'string') return new Segment(info, content);
  return new Segment(info, Buffer.from(content.buffer, content.byteOffset, content.length));
}

/**
 * Writes a segment piece by piece, to a new file in `folder` or else to memory. No reader opens the file before a
 * manifest names it. Sections of numbers must come before those of text, so that they stay aligned.
 */
export class SegmentWriter {
  private readonly info: SegmentInfo;
  private readonly file: { path: string; descriptor: number } | undefined;
  private readonly pieces: Uint8Array[] = [];

  constructor(folder: string | undefined) {
    const mark = randomSuffix(NAME_LENGTH);
    const sections = {} as SegmentInfo['sections'];
    this.info = { name: `${mark}.segment`, size: 0, count: 0, bucketBits: 1, sections, letters: {}, dead: [] };
    if (folder) {
      fs.mkdirSync(folder, { recursive: true });
      const file = path.join(folder, this.info.name);
      this.file = { path: file, descriptor: fs.openSync(file, 'wx') };
    }
    this.append('name', Buffer.from(mark));
  }

  /** The pieces of one section must follow each other. */
  append(section: SegmentSection, { buffer, byteOffset, byteLength }: ArrayBufferView): void {
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    const [start, length] = this.info.sections[section] ?? [this.info.size, 0];
    this.info.sections[section] = [start, length + byteLength];
    this.info.size += byteLength;
    try {
      if (this.file) fs.writeFileSync(this.file.descriptor, bytes);
      else this.pieces.push(bytes);
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  /** Takes pairs of a term and its first posting, in order of term. The postings must be written already. */
  appendDictionary(pieces: Uint32Array[]): void {
    const terms = pieces.reduce((sum, { length }) => sum + length / 2, 0);
    const bits = Math.max(1, Math.ceil(Math.log2(terms / BUCKET_TERMS)));
    const buckets = new Uint32Array(2 ** bits + 1).fill(terms);
    let [bucket, entry] = [0, 0];
    for (const piece of pieces) {
      for (let at = 0; at < piece.length; at += 2, entry++)
        while (bucket <= (piece[at] ?? 0) >>> (32 - bits)) buckets[bucket++] = entry;
      this.append('dictionary', piece);
    }
    this.append('dictionary', Uint32Array.of(0, this.info.sections.postings[1] / 4));
    this.append('buckets', buckets);
    this.info.bucketBits = bits;
  }

  appendLines(section: SegmentSection, lines: string[]): void {
    this.append(section, Buffer.from(lines.length > 0 ? `${lines.join('\n')}\n` : ''));
  }

  /** Ends with the vocabulary, whose words are ASCII. `durable` waits for the disk. */
  finish(vocabulary: Iterable<string>, { durable = false } = {}): Written {
    const { info, file } = this;
    const words = [...vocabulary].sort();
    let start = 0;
    for (const word of words) {
      const [from, length] = info.letters[word.charAt(0)] ?? [start, 0];
      info.letters[word.charAt(0)] = [from, length + word.length + 1];
      start += word.length + 1;
    }
    this.appendLines('words', words);
    info.count = info.sections.times[1] / 4;
    if (!file) return { info, content: Buffer.concat(this.pieces) };
    try {
      if (durable) fs.fsyncSync(file.descriptor);
    } finally {
      fs.closeSync(file.descriptor);
    }
    return { info, content: file.path };
  }

  /** Gives back the room of an unfinished file, since the usual reason is a full disk. */
  private discard(): void {
    if (!this.file) return;
    fs.closeSync(this.file.descriptor);
    removeFile(this.file.path);
  }
}
