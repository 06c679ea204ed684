import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Context } from '../../system/context.js';
import { type DevTools, startDevTools } from './devtools.js';
import { type Browser, type BrowserOptions, WAIT_MS } from './types.js';

type Send = (method: string, params?: object) => Promise<unknown>;

const valueSchema = z.object({ value: z.optional(z.unknown()), description: z.optional(z.string()) });
const exceptionSchema = z.object({ text: z.string(), exception: z.optional(valueSchema) });
const evaluatedSchema = z.object({ result: valueSchema, exceptionDetails: z.optional(exceptionSchema) });
const consoleSchema = z.object({ type: z.string(), args: z.array(valueSchema) });
const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** For a project without Playwright. Its page has the most used of Playwright's methods, with CSS selectors. */
export async function openChromium(context: Context, chromium: string, options: BrowserOptions): Promise<Browser> {
  const devTools = startDevTools(context, chromium);
  try {
    const target = await devTools.send('Target.createTarget', { url: 'about:blank' });
    const { targetId } = z.parse(z.object({ targetId: z.string() }), target);
    const attached = await devTools.send('Target.attachToTarget', { targetId, flatten: true });
    const { sessionId } = z.parse(z.object({ sessionId: z.string() }), attached);
    const send: Send = (method, params) => devTools.send(method, params, sessionId);
    listen(devTools, options);
    for (const domain of ['Page', 'Runtime', 'Log']) await send(`${domain}.enable`);
    await send('Page.setBypassCSP', { enabled: true });
    await send('Page.addScriptToEvaluateOnNewDocument', { source: options.initScript });
    // An open dialog stops the page.
    devTools.events.on('Page.javascriptDialogOpening', () =>
      send('Page.handleJavaScriptDialog', { accept: false }).catch(() => {}),
    );
    return { page: makePage(devTools, send), close: devTools.close };
  } catch (error) {
    await devTools.close();
    throw error;
  }
}

function listen({ events }: DevTools, { onMessage }: BrowserOptions): void {
  const on = <T>(method: string, schema: z.ZodMiniType<T>, describe: (params: T) => string) =>
    events.on(method, (params) => {
      const { data } = z.safeParse(schema, params);
      if (data) onMessage(describe(data));
    });
  on(
    'Runtime.consoleAPICalled',
    consoleSchema,
    ({ type, args }) => `console.${type}: ${args.map(({ value, description }) => value ?? description).join(' ')}`,
  );
  on(
    'Runtime.exceptionThrown',
    z.object({ exceptionDetails: exceptionSchema }),
    ({ exceptionDetails }) => `Uncaught ${describeException(exceptionDetails)}`,
  );
  on(
    'Log.entryAdded',
    z.object({ entry: z.object({ text: z.string(), url: z.optional(z.string()) }) }),
    ({ entry }) => `${entry.text} ${entry.url ?? ''}`,
  );
}

function makePage({ events }: DevTools, send: Send) {
  const evaluate = async (code: string | ((argument: never) => unknown), argument?: unknown) => {
    const expression = typeof code === 'string' ? code : `(${code})(${JSON.stringify(argument)})`;
    const reply = await send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    const { result, exceptionDetails } = z.parse(evaluatedSchema, reply);
    if (exceptionDetails) throw new Error(describeException(exceptionDetails));
    return result.value;
  };
  const waitForFunction = async (code: Parameters<typeof evaluate>[0], argument?: unknown) => {
    let problem = '';
    for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(50)) {
      // A navigation ends an evaluation with an error.
      const value = await evaluate(code, argument).catch((error) => {
        problem = ` (${error})`;
      });
      if (value) return value;
    }
    throw new Error(`Timed out waiting for ${code}${problem}`);
  };
  /** Waits for the element, and gives what `expression` makes of `element`. */
  const withElement = async (selector: string, expression: string) => {
    const found = `document.querySelector(${JSON.stringify(selector)})`;
    await waitForFunction(`Boolean(${found})`);
    return evaluate(`((element) => (${expression}))(${found})`);
  };
  const load = async (method: string, params?: object) => {
    const loaded = once(events, 'Page.loadEventFired', { signal: AbortSignal.timeout(WAIT_MS) }).then(
      Boolean,
      () => false,
    );
    const { errorText, loaderId } = z.parse(z.record(z.string(), z.unknown()), await send(method, params));
    // Moving within a document loads nothing.
    if (errorText || ((loaderId || !params) && !(await loaded)))
      throw new Error(`The page did not load: ${errorText ?? 'timed out'}`);
  };

  return {
    evaluate,
    waitForFunction,
    goto: (url: string) => load('Page.navigate', { url }),
    reload: () => load('Page.reload'),
    waitForTimeout: (ms: number) => sleep(ms, undefined, { ref: false }),
    waitForSelector: (selector: string) => withElement(selector, 'true'),
    textContent: (selector: string) => withElement(selector, 'element.textContent'),
    inputValue: (selector: string) => withElement(selector, 'element.value'),
    async click(selector: string) {
      const box = await withElement(
        selector,
        "element.scrollIntoView({ block: 'center', behavior: 'instant' }), element.getBoundingClientRect().toJSON()",
      );
      const { x, y, width, height } = z.parse(
        z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
        box,
      );
      const at = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
      for (const type of ['mousePressed', 'mouseReleased']) await send('Input.dispatchMouseEvent', { type, ...at });
    },
    async fill(selector: string, text: string) {
      await withElement(selector, "element.focus(), document.execCommand('selectAll'), document.execCommand('delete')");
      await send('Input.insertText', { text });
    },
    async press(selector: string, key: string) {
      await withElement(selector, 'element.focus()');
      const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
      const stroke = { key, windowsVirtualKeyCode: KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0) };
      await send('Input.dispatchKeyEvent', { type: 'keyDown', text, ...stroke });
      await send('Input.dispatchKeyEvent', { type: 'keyUp', ...stroke });
    },
  };
}

function describeException({ text, exception }: z.infer<typeof exceptionSchema>): string {
  return String(exception?.description ?? exception?.value ?? text);
}
