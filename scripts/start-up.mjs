// esbuild plugins that keep a process's start short. bench/speed.mjs measures what they save.
import path from 'node:path';

/** Leaves an `import()` of one of these entry points to `loadPart`, in place of copying its code in. */
export const separateParts = (entries) => ({
  name: 'separate-parts',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path: wanted, resolveDir }) => {
      const file = path.resolve(resolveDir, wanted).replace(/\.js$/, '.ts');
      const name = Object.keys(entries).find((name) => path.resolve(entries[name]) === file);
      return kind === 'dynamic-import' && name ? { path: `./${path.basename(name)}.js`, external: true } : undefined;
    });
  },
});

const STAND_INS = {
  // A default import otherwise copies every property of the module, once for each file that has one.
  'node:fs': 'export default require("node:fs")',
  'node:path': `import { withShortcuts } from './src/system/quick-path.ts';
    export default withShortcuts(require("node:path"));`,
  // This brings sockets and streams with it, and most runs start no process.
  'node:child_process': `export const spawn = (...args) => require("node:child_process").spawn(...args);
    export const spawnSync = (...args) => require("node:child_process").spawnSync(...args);`,
};

export const lightBuiltins = {
  name: 'light-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:(?:fs|path|child_process)$/ }, ({ path: name, importer, namespace }) => {
      const isWanted =
        !importer.includes('node_modules') || (name === 'node:child_process' && importer.includes('commander'));
      return isWanted && namespace !== 'light' ? { path: name, namespace: 'light' } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'light' }, ({ path: name }) => ({
      contents: STAND_INS[name],
      resolveDir: '.',
    }));
  },
};

/** A tsup plugin. esbuild leaves patterns as they are written, and one wide character doubles a source in memory. */
export const onlyAscii = {
  name: 'only-ascii',
  renderChunk: (code) => ({
    code: code.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`),
  }),
};
