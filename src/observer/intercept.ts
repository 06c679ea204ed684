/**
 * Ways to learn what a test runner does without wrapping its functions. A wrapper would appear in the stack traces that
 * the user sees. An accessor has returned before the runner's own code goes on.
 */

/** Calls `listener` when an object that inherits from `prototype` is first given the property, as a constructor does. */
export function onFirstAssignment<T extends object>(prototype: object, key: string, listener: (target: T) => void) {
  Object.defineProperty(prototype, key, {
    configurable: true,
    get: () => undefined,
    set(this: T, value: unknown) {
      Object.defineProperty(this, key, { value, configurable: true, enumerable: true, writable: true });
      safely(() => listener(this));
    },
  });
}

/** Calls `listener` after every assignment to the property of this one object. */
export function onAssignment<T extends object, K extends keyof T>(target: T, key: K, listener: (value: T[K]) => void) {
  let current = target[key];
  Object.defineProperty(target, key, {
    configurable: true,
    enumerable: true,
    get: () => current,
    set(value: T[K]) {
      current = value;
      safely(() => listener(value));
    },
  });
}

/** Calls `listener` whenever the method is looked up, which is just before it is called. */
export function beforeCall<T extends object>(target: object, key: string, listener: (receiver: T) => void) {
  const { enumerable } = Object.getOwnPropertyDescriptor(target, key) ?? {};
  const method: unknown = Reflect.get(target, key);
  Object.defineProperty(target, key, {
    configurable: true,
    enumerable,
    get(this: T) {
      safely(() => listener(this));
      return method;
    },
    set(this: T, value: unknown) {
      Object.defineProperty(this, key, { value, configurable: true, enumerable: true, writable: true });
    },
  });
}

/** A runner whose internals have changed must cost only the observation, never the user's test run. */
export function safely<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
