import fs from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import type { Environment } from './context.js';
import { writeAtomic } from './files.js';
import { digest } from './hash.js';
import { scratchFolder } from './scratch.js';

/** V8 caches only the functions that ran. So the first runs rewrite the cache, and a share of the later ones. */
const FIRST_RUNS = 3;
const REFRESH_SHARE = 0.03;

const parts = new Map<string, unknown>();

/**
 * Loads a bundle from dist/parts with the bytecode that earlier runs compiled, and gives its exports. Compiling is most
 * of a short run's time, and Node 20 has no compile cache of its own. Each `use` has its own cache, so that it loads
 * only the functions that it needs.
 */
export function loadPart(file: string, env: Environment, use = ''): unknown {
  if (parts.has(file)) return parts.get(file);
  const cache = ifUsable(() => `${scratchFolder({ env })}${path.sep}code-${digest(file + use)}`);
  const { size, mtimeMs, ctimeMs } = fs.statSync(file);
  // V8 rejects a cache from another version, but it compares only the source's length, so we stamp the file too.
  const stamp = `${size} ${mtimeMs} ${ctimeMs} ${process.version} ${process.arch}`;
  // The cache's first line is the stamp, and how many runs have written it.
  const stored = cache ? ifUsable(() => fs.readFileSync(cache)) : undefined;
  const end = stored?.indexOf(10) ?? 0;
  const header = stored?.toString('latin1', 0, end).split('\t') ?? [];
  const cachedData = header[0] === stamp ? stored?.subarray(end + 1) : undefined;
  // The bundles hold only ASCII, and this is the quickest way to decode it.
  const source = fs.readFileSync(file).toString('latin1');
  const script = new Script(`(function(module,require){${source}\n})`, { filename: file, cachedData });
  const runs = script.cachedDataRejected === false ? Number(header[1]) : 0;
  if (cache && (runs < FIRST_RUNS || Math.random() < REFRESH_SHARE)) {
    const content = () => Buffer.concat([Buffer.from(`${stamp}\t${runs + 1}\n`), script.createCachedData()]);
    process.once('exit', () => ifUsable(() => writeAtomic(cache, content(), { mode: 0o600 })));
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
