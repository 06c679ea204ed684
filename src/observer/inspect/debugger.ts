import fs from 'node:fs';
import { Session } from 'node:inspector';
import path from 'node:path';
import vm from 'node:vm';
import type { Protocol } from 'devtools-protocol';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import type { Inspection, Position, SavedScript, ValueRecord } from '../../execution/reporters/inspection.js';
import { fromFileUrl } from '../../system/paths.js';
import { safely } from '../intercept.js';

export type CallFrame = Protocol.Debugger.CallFrame;
export type Pause = Protocol.Debugger.PausedEvent;
type Location = Protocol.Debugger.Location;
type Commands = ProtocolMapping.Commands;

// Bound here, because the project's tests may replace them with fakes.
const { existsSync, writeFileSync } = fs;

/** Code that V8 evaluates in the program reaches the observer through this global. */
export const BRIDGE = 'globalThis[Symbol.for("dejabug")]';

/** V8's debugger for this thread. Its calls return at once, and a pause is over when its listener returns. */
export class Debugger {
  readonly bridge = {
    receive: (value: unknown) => {
      this.received = value;
    },
    isDue: (_place: number) => true,
  };
  onBreakpoint: ((pause: Pause) => void) | undefined;
  onException: ((pause: Pause) => void) | undefined;
  onAnyPause: ((pause: Pause) => void) | undefined;
  private readonly session = new Session();
  private readonly scripts = new Map<string, Protocol.Debugger.ScriptParsedEvent & { key: string; file: string }>();
  private readonly saved = new Set<string>();
  private readonly lines = new Map<string, string[]>();
  private isEnabled = false;
  private received: unknown;

  constructor(
    private readonly inspection: Inspection,
    readonly record: (record: ValueRecord) => void,
  ) {
    this.session.connect();
    if (inspection.watch || inspection.stallMs) this.installBridge();
  }

  /** Nothing when V8 refuses. */
  post<M extends keyof Commands>(method: M, ...[params]: Commands[M]['paramsType']) {
    let answer: Commands[M]['returnType'] | undefined;
    this.session.post(method, params, (error, result) => {
      if (!error) answer = result as typeof answer;
    });
    return answer;
  }

  on<Params>(event: string, listener: (params: Params) => void): void {
    this.session.on(event, ({ params }) => safely(() => listener(params)));
  }

  enable(): void {
    if (this.isEnabled) return;
    this.isEnabled = true;
    this.on('Debugger.scriptParsed', (script: Protocol.Debugger.ScriptParsedEvent) => {
      const file = this.projectFileOf(script.url);
      // Two files may have the same text, and so the same hash.
      if (file) this.scripts.set(script.scriptId, { ...script, file, key: `${script.hash}-${checksum(file)}` });
    });
    this.on('Debugger.paused', (pause: Pause) => {
      safely(() => this.onPause(pause));
      this.post('Runtime.releaseObjectGroup', { objectGroup: 'backtrace' });
      this.post('Debugger.resume');
    });
    this.post('Debugger.enable', {});
  }

  /** The path of a script that belongs to the project. */
  projectFileOf(url: string): string | undefined {
    if (url.includes('node_modules') || url.startsWith('node:')) return undefined;
    const file = fromFileUrl(url).replace(/\?.*/, '');
    return path.isAbsolute(file) && !/^\.\.|^\w:/.test(path.relative(this.inspection.top, file)) ? file : undefined;
  }

  /** The key of a project's script, whose text is saved for dejabug to map back to its source. */
  keyOf(scriptId: string): string | undefined {
    const script = this.scripts.get(scriptId);
    if (!script || this.saved.has(script.key)) return script?.key;
    const { key, file, sourceMapURL = '', startLine, startColumn } = script;
    this.saved.add(key);
    const target = path.join(this.inspection.scriptFolder, key);
    if (existsSync(target)) return key;
    const source = this.post('Debugger.getScriptSource', { scriptId })?.scriptSource ?? '';
    const saved: SavedScript = { file, source, sourceMapUrl: sourceMapURL, startLine, startColumn };
    safely(() => writeFileSync(target, JSON.stringify(saved), { flag: 'wx' }));
    return key;
  }

  /** The latest script that was compiled from a file. */
  scriptIdOf(url: string): string | undefined {
    const file = this.projectFileOf(url);
    return file && [...this.scripts.values()].filter((script) => script.file === file).pop()?.scriptId;
  }

  positionOf({ scriptId, lineNumber, columnNumber = 0 }: Location): Position | undefined {
    const script = this.keyOf(scriptId);
    return script ? { script, line: lineNumber, column: columnNumber } : undefined;
  }

  /** A line of a script as it was compiled. */
  lineAt({ scriptId, lineNumber }: Location): string {
    if (!this.lines.has(scriptId))
      this.lines.set(scriptId, this.post('Debugger.getScriptSource', { scriptId })?.scriptSource.split('\n') ?? []);
    return this.lines.get(scriptId)?.[lineNumber - (this.scripts.get(scriptId)?.startLine ?? 0)] ?? '';
  }

  /** The value itself, in place of the protocol's description of it. */
  valueOf({ objectId, unserializableValue: text, value }: Protocol.Runtime.RemoteObject): unknown {
    if (text) return text.endsWith('n') ? BigInt(text.slice(0, -1)) : Number(text);
    if (!objectId) return value;
    this.received = undefined;
    const functionDeclaration = `function () { "use strict"; ${BRIDGE}.receive(this); }`;
    this.post('Runtime.callFunctionOn', { objectId, functionDeclaration, silent: true });
    return this.received;
  }

  private onPause(pause: Pause): void {
    if (pause.reason === 'exception' || pause.reason === 'promiseRejection') this.onException?.(pause);
    else if (pause.hitBreakpoints?.length) this.onBreakpoint?.(pause);
    // An interrupt may coincide with a breakpoint.
    this.onAnyPause?.(pause);
  }

  /** Jest and Vitest run tests in contexts of their own, and the protocol passes no object from one context to another. */
  private installBridge(): void {
    const install = <T>(global: T) => {
      safely(() => Object.defineProperty(global, Symbol.for('dejabug'), { value: this.bridge, configurable: true }));
      return global;
    };
    install(globalThis);
    const { createContext } = vm;
    vm.createContext = (...args) => install(createContext(...args));
  }
}

function checksum(text: string): string {
  return [...text].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) >>> 0, 0).toString(36);
}
