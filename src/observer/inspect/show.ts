import { inspect, types } from 'node:util';
import { membersIn, type RecordedFrame } from '../../execution/reporters/inspection.js';
import { safely } from '../intercept.js';
import type { CallFrame, Debugger } from './debugger.js';

/** The characters of one variable, and of a value that was asked for or asserted on. */
const BRIEF = 300;
export const FULL = 4000;
const DEEPEST = 6;
const MOST_VARIABLES = 16;
const MOST_FRAMES = 8;
/** What module wrappers and transforms declare. */
const NOT_THE_PROJECTS = /^(?:exports|require|module|jest|__filename|__dirname|__vi\w+|import_\w+|_(?:this|ref)\d*)$/;
/** The fields that an EventEmitter without listeners puts in front of its subclass's own. */
const UNUSED_EMITTER = / _events: \[Object: null prototype\] \{\}, _eventsCount: 0, _maxListeners: undefined,/g;

/** A value on one line, as deep as fits in `limit` characters. No getter or other code of the project runs. */
export function show(value: unknown, limit = BRIEF): string {
  const options = { breakLength: Infinity, compact: true, customInspect: false, maxStringLength: limit };
  const at = (depth: number) =>
    inspect(value, { ...options, depth, maxArrayLength: limit / 10 })
      .replace(/\n\s+at .*?(?=(?: \{.*|,)?$)/gm, '')
      .replace(/\s*\n\s*/g, ' ')
      .replace(UNUSED_EMITTER, '')
      .replace(/,? \[?Symbol\((?:trigger_)?async_id_symbol\)\]?: \d+/g, '');
  let text = at(0);
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const deeper = at(depth);
    // One level of `[Object]` says nothing, so the first level is shown even if it has to be cut.
    if (deeper === text || (deeper.length > limit && depth > 1)) break;
    text = deeper;
    if (text.length > limit) break;
  }
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}

export function showError(error: unknown): string {
  const { name, message } = Object(error) as Partial<Error>;
  const isError = types.isNativeError(error) || (typeof name === 'string' && typeof message === 'string');
  return isError ? `${name}: ${message}`.slice(0, FULL) : show(error);
}

/** The variables of a frame's own function. At the top of a module, its functions and imports are left out. */
export function localsOf(debug: Debugger, frame: CallFrame, isWanted = (_name: string) => true) {
  const locals: Record<string, string> = {};
  for (const { type, object } of frame.scopeChain) {
    if (!['block', 'catch', 'local', 'module'].includes(type)) break;
    const scope = Object(debug.valueOf(object)) as Record<string, unknown>;
    const names = Object.keys(scope);
    const isModule = type === 'module' || names.includes('__filename');
    for (const name of names.filter((own) => isWanted(own) && !NOT_THE_PROJECTS.test(own))) {
      if (Object.keys(locals).length >= MOST_VARIABLES) break;
      // Reading a variable throws before its declaration has run.
      safely(() => {
        if (!isModule || !isCode(scope[name])) locals[name] ??= show(scope[name]);
      });
    }
    if (type === 'local' || type === 'module') break;
  }
  return locals;
}

/** The named members of `this`, private ones too. The whole of a large object would hide them, so it is the fallback. */
export function showThis(debug: Debugger, { this: self }: CallFrame, members: string[]): Record<string, string> {
  if (!self.objectId || self.type === 'function' || /^(?:global|Window)$/.test(self.className ?? '')) return {};
  const found = debug.post('Runtime.getProperties', { objectId: self.objectId, ownProperties: true });
  const fields = [...(found?.result ?? []), ...(found?.privateProperties ?? [])].flatMap(({ name, value }) =>
    value && value.type !== 'function' ? { name, value } : [],
  );
  const named = fields.filter(({ name }) => members.includes(name));
  const shown = named.length > 0 ? named : fields.filter(({ name }) => name.startsWith('#'));
  return Object.fromEntries([
    ...(named.length === 0 && shown.length < fields.length ? [['this', show(debug.valueOf(self))]] : []),
    ...shown.slice(0, MOST_VARIABLES).map(({ name, value }) => [`this.${name}`, show(debug.valueOf(value))]),
  ]);
}

/** The project's frames in a stack, innermost first. */
export function projectFrames(debug: Debugger, stack: CallFrame[]): RecordedFrame[] {
  const frames: RecordedFrame[] = [];
  for (const frame of stack) {
    const position = frames.length < MOST_FRAMES && debug.positionOf(frame.location);
    if (!position) continue;
    // A test's `this` is its runner's context, and an exported function's is its module.
    const isMethod = !/^(?:Object|Module|Context|Test\w*)$/.test(frame.this.className ?? 'Object');
    const members = membersIn(debug.lineAt(frame.location));
    const locals = { ...localsOf(debug, frame), ...(isMethod && showThis(debug, frame, members)) };
    frames.push({ position, function: frame.functionName, locals });
  }
  return frames;
}

/** A function, or a module's exports. */
function isCode(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'function';
  const properties = Object.values(Object.getOwnPropertyDescriptors(value));
  const code = properties.filter((property) => property.get || typeof property.value === 'function');
  return types.isModuleNamespaceObject(value) || code.length > properties.length / 2;
}
