/** A headless browser with one page. */
export interface Browser {
  /** What a script gets: Playwright's page, or one with the most used of its methods. */
  page: { evaluate(expression: string): Promise<unknown> };
  close(): Promise<unknown>;
}

export interface BrowserOptions {
  /** Runs in every document before its own scripts. */
  initScript: string;
  /** Hears the console, uncaught errors and requests that failed. */
  onMessage(text: string): void;
  /** Ends a browser that is still starting. */
  signal: AbortSignal;
}

/** How long a page's method waits for an element or a load. */
export const WAIT_MS = 15_000;
/** How long a browser may take to show its first page, on a busy machine too. */
export const START_MS = 90_000;
