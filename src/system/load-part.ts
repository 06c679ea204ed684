import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import type { Environment } from './context.js';
import { writeAtomic } from './files.js';
import { digest } from './hash.js';
import { scratchFolder } from './scratch.js';

/** V8 caches only the functions that ran. So the first runs of each use rewrite the cache, and a share of the later ones. */
const FIRST_RUNS = 3;
const REFRESH_SHARE = 0.03;

const parts = new Map<string, unknown>();

/**
 * Loads a bundle from dist/parts with the bytecode that earlier runs compiled, and gives its exports. Compiling is most of a short
 * run's time, and Node 20 has no compile cache of its own. Runs with the same `use` need much the same functions.
 */
export function loadPart(file: string, env: Environment, use = ''): unknown {
  if (parts.has(file)) return parts.get(file);
  const cache = ifUsable(() => `${scratchFolder({ env })}${path.sep}code-${digest(file)}`);
  const { size, mtimeMs, ctimeMs } = fs.statSync(file);
  // V8 rejects a cache from another version, but it compares only the source's length, so we stamp the file too.
  const stamp = `${size} ${mtimeMs} ${ctimeMs} ${process.version} ${process.arch}`;
  // The cache's first line is the stamp, and the use of each run that rewrote it for being among the first.
  const stored = cache ? ifUsable(() => fs.readFileSync(cache)) : undefined;
  const end = stored?.indexOf(10) ?? 0;
  const [storedStamp, ...storedUses] = stored?.toString('latin1', 0, end).split('\t') ?? [];
  const script = new Script(`(function(module,require){${fs.readFileSync(file, 'utf8')}\n})`, {
    filename: file,
    cachedData: storedStamp === stamp ? stored?.subarray(end + 1) : undefined,
  });
  const uses = script.cachedDataRejected === false ? storedUses : [];
  const own = digest(use);
  const isAmongFirst = uses.filter((other) => other === own).length < FIRST_RUNS;
  if (cache && (isAmongFirst || Math.random() < REFRESH_SHARE)) {
    const header = Buffer.from(`${[stamp, ...uses, ...(isAmongFirst ? [own] : [])].join('\t')}\n`);
    process.once('exit', () =>
      ifUsable(() => writeAtomic(cache, Buffer.concat([header, script.createCachedData()]), { mode: 0o600 })),
    );
  }
  const loaded = { exports: {} };
  const load = (name: string) =>
    name.startsWith('.') ? loadPart(path.join(path.dirname(file), name), env, use) : require(name);
  script.runInThisContext()(loaded, load);
  parts.set(file, loaded.exports);
  return loaded.exports;
}

/** Ignores any error, since everything works without the cache. */
function ifUsable<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
