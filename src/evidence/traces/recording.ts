import { MAX_OPERATIONS, overLimit } from './input/limits.js';
import type { Operation, Sink } from './model.js';
import { Secrets } from './secrets.js';

/** Everything that the adapters found in the files that are read together. It is not redacted yet. */
export class Recording implements Sink {
  readonly operations: Operation[] = [];
  readonly files: string[] = [];
  readonly formats = new Set<string>();
  readonly warnings: string[] = [];
  readonly secrets = new Secrets();
  /** Bytes read so far, unpacked. */
  size = 0;
  readonly #byId = new Map<string, Operation>();

  add(operation: Operation): void {
    const earlier = operation.id === undefined ? undefined : this.#byId.get(operation.id);
    if (earlier) {
      for (const [key, value] of Object.entries(operation)) if (value !== undefined) Reflect.set(earlier, key, value);
      return;
    }
    if (this.operations.push(operation) > MAX_OPERATIONS)
      throw overLimit(`holds more than the limit of ${MAX_OPERATIONS} operations`);
    if (operation.id !== undefined) this.#byId.set(operation.id, operation);
  }

  notice(name: string, value: unknown): void {
    this.secrets.notice(name, value);
  }

  parentOf({ parentId }: Operation): Operation | undefined {
    return parentId === undefined ? undefined : this.#byId.get(parentId);
  }
}
