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
}

/** How long a page's method waits for an element or a load. */
export const WAIT_MS = 15_000;
