import { BadTrace, CutOff } from './limits.js';

export const [VARINT, FIXED64, DELIMITED, FIXED32] = [0, 1, 2, 5];

/** A cursor over the fields of one protobuf message. It makes no object for a field, since a file has many millions. */
export class Wire {
  number = 0;
  type = 0;
  /** Of a varint. Any other content lies between `start` and `end`. */
  #value = 0;
  start = 0;
  end: number;

  constructor(
    readonly bytes: Buffer,
    readonly from = 0,
    readonly limit = bytes.length,
  ) {
    this.end = from;
  }

  /** Moves to the next field, if there is one. */
  next(): boolean {
    if (this.end >= this.limit) return false;
    const tag = this.#varint();
    const type = tag % 8;
    this.#value = type === VARINT || type === DELIMITED ? this.#varint() : 0;
    this.number = (tag - type) / 8;
    this.type = type;
    this.start = this.end;
    this.end += type === DELIMITED ? this.#value : type === FIXED64 ? 8 : type === FIXED32 ? 4 : 0;
    const isKnown = tag >= 8 && (type <= DELIMITED || type === FIXED32);
    if (isKnown && this.end <= this.limit) return true;
    if (isKnown && this.from === 0) throw new CutOff('a protobuf message');
    throw new BadTrace(
      `is not valid protobuf at byte ${this.start}.`,
      'Export it again, and copy it as a binary file.',
    );
  }

  /** Moves to the next field that has this number. */
  find(number: number): boolean {
    while (this.next()) if (this.number === number) return true;
    return false;
  }

  message(): Wire {
    return new Wire(this.bytes, this.start, this.end);
  }

  text(encoding: 'utf8' | 'hex'): string {
    return this.bytes.toString(encoding, this.start, this.end);
  }

  integer(): number {
    const { bytes, start } = this;
    return this.type === FIXED64 ? bytes.readUInt32LE(start) + bytes.readUInt32LE(start + 4) * 2 ** 32 : this.#value;
  }

  #varint(): number {
    let value = 0;
    for (let scale = 1, length = 0; length < 10; scale *= 128, length++) {
      const byte = this.bytes[this.end++] as number;
      value += (byte & 0x7f) * scale;
      if (!(byte & 0x80)) break;
    }
    return value;
  }
}
