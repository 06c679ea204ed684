import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol';
import type { Context } from '../../system/context.js';
import { connectDevTools, type DevTools } from './devtools.js';
import { launchChromium } from './pipe.js';
import { type Browser, type BrowserOptions, START_MS, WAIT_MS } from './types.js';

const ARROW_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
const KEY_CODES: Record<string, number> = { Backspace: 8, Tab: 9, Enter: 13, Escape: 27, ...ARROW_CODES };

/** For a project without Playwright. Its page has the most used of Playwright's methods, with CSS selectors. */
export async function openChromium(context: Context, chromium: string, options: BrowserOptions): Promise<Browser> {
  const transport = launchChromium(context, chromium);
  const devTools = connectDevTools(transport);
  const { send, events } = devTools;
  // Closing the transport makes the command that is waiting fail.
  const deadline = setTimeout(transport.close, START_MS);
  options.signal.addEventListener('abort', transport.close);
  try {
    const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
    devTools.useSession((await send('Target.attachToTarget', { targetId, flatten: true })).sessionId);
    listen(devTools, options);
    for (const domain of ['Page', 'Runtime', 'Log'] as const) await send(`${domain}.enable`);
    await send('Page.setBypassCSP', { enabled: true });
    await send('Page.addScriptToEvaluateOnNewDocument', { source: options.initScript });
    // An open dialog stops the page.
    events.on('Page.javascriptDialogOpening', () =>
      send('Page.handleJavaScriptDialog', { accept: false }).catch(() => {}),
    );
    return { page: makePage(devTools), close: transport.close };
  } catch (error) {
    await transport.close();
    throw error;
  } finally {
    clearTimeout(deadline);
    options.signal.removeEventListener('abort', transport.close);
  }
}

function listen({ events }: DevTools, { onMessage }: BrowserOptions): void {
  events.on('Runtime.consoleAPICalled', ({ type, args }) =>
    onMessage(`console.${type}: ${args.map(({ value, description }) => value ?? description).join(' ')}`),
  );
  events.on('Runtime.exceptionThrown', (event) => onMessage(`Uncaught ${describeException(event.exceptionDetails)}`));
  events.on('Log.entryAdded', ({ entry }) => onMessage(`${entry.text} ${entry.url ?? ''}`));
}

function makePage({ events, send }: DevTools) {
  const evaluate = async (code: string | ((argument: never) => unknown), argument?: unknown) => {
    const expression = typeof code === 'string' ? code : `(${code})(${JSON.stringify(argument)})`;
    const request = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await send('Runtime.evaluate', request);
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
  /** Waits for the element, and evaluates `expression` with it as `element`. */
  const withElement = async (selector: string, expression: string) => {
    const found = `document.querySelector(${JSON.stringify(selector)})`;
    await waitForFunction(`Boolean(${found})`);
    return evaluate(`((element) => (${expression}))(${found})`);
  };
  /** `start` begins a navigation, which has a `loaderId` unless it only moves within the document. */
  const load = async (start: () => Promise<{ errorText?: string; loaderId?: string }>) => {
    const signal = AbortSignal.timeout(WAIT_MS);
    const loaded = once(events, 'Page.loadEventFired', { signal }).then(Boolean, () => false);
    const { errorText, loaderId } = await start();
    if (errorText || (loaderId && !(await loaded)))
      throw new Error(`The page did not load: ${errorText ?? 'timed out'}`);
  };

  return {
    evaluate,
    waitForFunction,
    goto: (url: string) => load(() => send('Page.navigate', { url })),
    reload: () => load(() => send('Page.reload').then(() => ({ loaderId: 'reload' }))),
    waitForTimeout: (ms: number) => sleep(ms, undefined, { ref: false }),
    waitForSelector: (selector: string) => withElement(selector, 'true'),
    textContent: (selector: string) => withElement(selector, 'element.textContent'),
    inputValue: (selector: string) => withElement(selector, 'element.value'),
    async click(selector: string) {
      const scroll = "element.scrollIntoView({ block: 'center', behavior: 'instant' })";
      const { x, y, width, height } = await withElement(
        selector,
        `${scroll}, element.getBoundingClientRect().toJSON()`,
      );
      const at = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 } as const;
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await send('Input.dispatchMouseEvent', { type, ...at });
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

function describeException({ text, exception }: Protocol.Runtime.ExceptionDetails): string {
  return String(exception?.description ?? exception?.value ?? text);
}
