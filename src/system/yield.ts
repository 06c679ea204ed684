/** Far below the second in which a lock is renewed, and long enough that the pauses add only a percent or two. */
const SLICE_MS = 100;

let lastYield = Date.now();

/** Call this often in a long synchronous job. Now and then it lets timers run, such as the one that renews a lock. */
export async function yieldIfBusy(): Promise<void> {
  if (Math.abs(Date.now() - lastYield) < SLICE_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastYield = Date.now();
}
