import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import type { Environment } from './context.js';
import { writeAtomic } from './files.js';
import { digest } from './hash.js';
import { scratchFolder } from './scratch.js';

/** V8 caches only the functions that ran. This share of runs rewrites the cache, so that it gains the others. */
const REFRESH_SHARE = 0.05;

const parts = new Map<string, unknown>();

/**
 * Loads a bundle from dist/parts with the bytecode that earlier runs compiled, and gives its exports. Compiling is most of a short
 * run's time, and Node 20 has no compile cache of its own.
 */
export function loadPart(file: string, env: Environment): unknown {
  if (parts.has(file)) return parts.get(file);
  const cache = ifUsable(() => path.join(scratchFolder({ env }), `code-${digest(file)}`));
  const { size, mtimeMs, ctimeMs } = fs.statSync(file);
  // V8 rejects a cache from another version, but it compares only the source's length, so we stamp the file too.
  const stamp = Buffer.from(digest(`${size} ${mtimeMs} ${ctimeMs} ${process.version} ${process.arch}`));
  const stored = cache ? ifUsable(() => fs.readFileSync(cache)) : undefined;
  const cachedData = stored?.subarray(0, stamp.length).equals(stamp) ? stored.subarray(stamp.length) : undefined;
  const script = new Script(`(function(module,require){${fs.readFileSync(file, 'utf8')}\n})`, {
    filename: file,
    cachedData,
  });
  if (cache && (script.cachedDataRejected !== false || Math.random() < REFRESH_SHARE))
    process.once('exit', () =>
      ifUsable(() => writeAtomic(cache, Buffer.concat([stamp, script.createCachedData()]), { mode: 0o600 })),
    );
  const loaded = { exports: {} };
  const load = (name: string) =>
    name.startsWith('.') ? loadPart(path.join(path.dirname(file), name), env) : require(name);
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
