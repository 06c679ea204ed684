import { cpSync, rmSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { writeDeclarations } from './scripts/declarations.mjs';
import { notices } from './scripts/notices.mjs';
import { standIns, withoutNode } from './scripts/stand-ins.mjs';
import { lightBuiltins, onlyAscii, separateParts } from './scripts/start-up.mjs';

rmSync('dist', { recursive: true, force: true });
await writeDeclarations('index.js');
for (const folder of ['python', 'native'])
  cpSync(`src/observer/${folder}`, `dist/observer/${folder}`, {
    recursive: true,
    filter: (file) => !file.endsWith('__pycache__'),
  });

/** What `dist/cli.js` and `dist/hook.js` load, each only when it is needed. */
const PARTS = {
  'parts/commands': 'src/cli/parts/all.ts',
  'parts/search': 'src/cli/parts/search.ts',
  'parts/store': 'src/cli/parts/store.ts',
  'parts/respond': 'src/hooks/respond.ts',
  'parts/failure-hint': 'src/hooks/failure-hint.ts',
  'parts/pass': 'src/hooks/pass.ts',
  'parts/guard': 'src/hooks/guard.ts',
  'parts/catch-up': 'src/recall/index/catch-up.ts',
  'parts/list-renames': 'src/recall/code/list-renames.ts',
  'parts/private-files': 'src/memory/private-files.ts',
};

// CommonJS, because Node's ESM loader alone costs a third of a Node start, which is a hook's whole budget.
// No splitting: tsup then rewrites `?.` and `??` as calls, and `import()` defers a module's start-up without it.
const bundle = (entry: Record<string, string>): Options => ({
  entry,
  format: 'cjs',
  target: 'node20',
  platform: 'node',
  splitting: false,
  // Or tsup settles every `node:` import before our plugins are asked.
  removeNodeProtocol: false,
  silent: true,
  esbuildPlugins: [notices, standIns],
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
    options.minifyWhitespace = true;
    options.minifySyntax = true;
    options.lineLimit = 160;
    options.supported = { 'dynamic-import': false };
  },
});

export default defineConfig([
  {
    ...bundle({
      cli: 'src/cli/main.ts',
      'debug-mode': 'src/cli/debug-mode/main.ts',
      hook: 'src/hooks/main.ts',
      supervisor: 'src/system/supervisor.ts',
      ...PARTS,
    }),
    esbuildPlugins: [notices, standIns, lightBuiltins, separateParts(PARTS)],
    plugins: [onlyAscii],
  },
  bundle({ index: 'src/index.ts', mcp: 'src/mcp/main.ts', worker: 'src/worker/main.ts' }),
  // The observer runs in the project's Node, which may be older than ours.
  {
    ...bundle({
      'observer/node': 'src/observer/main.ts',
      enlist: 'src/observer/enlist.ts',
      'observer/inspect': 'src/observer/inspect/main.ts',
    }),
    target: 'node14',
    removeNodeProtocol: true,
  },
  // The script that every report page holds. It shares the search's code, and none of the parts that need Node.
  {
    ...bundle({ page: 'src/report/browser/main.ts' }),
    format: 'iife',
    platform: 'browser',
    define: { 'process.platform': '"browser"' },
    target: 'es2022',
    minify: true,
    outExtension: () => ({ js: '.js' }),
    esbuildPlugins: [notices, withoutNode],
    plugins: [onlyAscii],
  },
]);
