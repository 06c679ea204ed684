import { DejabugError } from '../system/errors.js';
import type { Repository } from './repository.js';

export interface GitObject {
  id: string;
  type: string;
  content: Buffer;
}

interface Reader {
  /** By id. An object never changes, while what a name such as HEAD stands for does. */
  known: Map<string, GitObject>;
  waiting?: { names: Set<string>; answers: Promise<Map<string, GitObject>> };
}

const readers = new WeakMap<Repository, Reader>();

/**
 * The object that an id or a revision names. All that are asked for in one turn of the event loop are read by one git
 * process, so ask for many with `Promise.all`.
 */
export async function findObject(repository: Repository, name: string): Promise<GitObject | undefined> {
  if (name.includes('\n')) return undefined;
  const reader: Reader = readers.get(repository) ?? { known: new Map() };
  readers.set(repository, reader);
  if (reader.known.has(name)) return reader.known.get(name);
  if (!reader.waiting) {
    const names = new Set<string>();
    const answers = new Promise(setImmediate).then(async () => {
      reader.waiting = undefined;
      const input = `${[...names].join('\n')}\n`;
      return parseBatch(await repository.bytes(['cat-file', '--batch'], { input }), names);
    });
    reader.waiting = { names, answers };
  }
  reader.waiting.names.add(name);
  const object = (await reader.waiting.answers).get(name);
  if (object) reader.known.set(object.id, object);
  return object;
}

/** The bytes of an object that must be there. `name` is for the error. */
export async function readObject(repository: Repository, id: string, name = `the object ${id}`): Promise<Buffer> {
  const object = await findObject(repository, id);
  if (object) return object.content;
  throw new DejabugError(`git lacks ${name} in ${repository.top}.`, 'Fetch again, or run "git fsck".');
}

/** Splits the output of `git cat-file --batch`. `names` has one key for each object that was asked for, in order. */
export function parseBatch(output: Buffer, names: Iterable<string>): Map<string, GitObject> {
  const objects = new Map<string, GitObject>();
  // Each answer is a line with an id, a type and a size, then the bytes and a newline. A missing object has only a line.
  let at = 0;
  for (const name of names) {
    const start = output.indexOf('\n', at) + 1;
    const [, id, type = '', size] = /^([\da-f]+) (\w+) (\d+)\n$/.exec(output.toString('latin1', at, start)) ?? [];
    at = id ? start + Number(size) + 1 : start;
    if (id) objects.set(name, { id, type, content: output.subarray(start, at - 1) });
  }
  return objects;
}
