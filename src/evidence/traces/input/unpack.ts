import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { errorCode, errorMessage } from '../../../system/errors.js';
import { decodeText } from '../../../system/text.js';
import { BadTrace, CutOff, tooLarge } from './limits.js';

const MAX_GZIP_LAYERS = 3;

/** The content without gzip or a byte order mark, and with UTF-16 turned into UTF-8. Binary content is untouched. */
export function unpack(packed: Buffer, limit: number): Buffer {
  let bytes = packed;
  for (let layer = 0; layer < MAX_GZIP_LAYERS && bytes[0] === 0x1f && bytes[1] === 0x8b; layer++)
    bytes = gunzip(bytes, limit);
  const start = bytes.toString('latin1', 0, 4);
  if (start.startsWith('\xef\xbb\xbf')) return bytes.subarray(3);
  return /^(?:\xff\xfe|\xfe\xff|(?:[\t-~]\0){2}|(?:\0[\t-~]){2})/.test(start) ? Buffer.from(decodeText(bytes)) : bytes;
}

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
}

/** The entries whose names match. No entry grows beyond the size that it declares. */
export function unzip(bytes: Buffer, names: RegExp, limit: number): Buffer[] {
  let size = 0;
  try {
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!names.test(name)) return false;
        size += originalSize;
        if (size > limit) throw tooLarge('unpacks to');
        return true;
      },
    });
    return Object.values(entries).map(asBuffer);
  } catch (error) {
    if (error instanceof BadTrace) throw error;
    throw bytes.includes('PK\x05\x06', -66_000) ? damaged('zip', error) : new CutOff('a zip archive');
  }
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function gunzip(bytes: Buffer, limit: number): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: Math.max(limit, 1), chunkSize: 1 << 20 });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge('unpacks to');
    throw errorCode(error) === 'Z_BUF_ERROR' ? new CutOff('a gzip stream') : damaged('gzip', error);
  }
}

function damaged(container: string, error: unknown): BadTrace {
  return new BadTrace(`is a damaged ${container} file: ${errorMessage(error)}.`, 'Export or download it again.');
}
