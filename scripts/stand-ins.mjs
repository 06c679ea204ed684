/** Packages that our dependencies import, and what the bundles hold in their place. */
const STAND_INS = {
  // proper-lockfile's. Loading them patches `fs` and `process` and traps signals, also in a program that uses our library.
  'graceful-fs': `const { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync } = require("fs");
    module.exports = { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync };`,
  // A lock whose holder has ended is taken over at once, so none needs releasing at exit.
  'signal-exit': 'module.exports = () => {};',
  // simple-git's. Under DEBUG=*, which people set for their own program, it would print the whole environment.
  debug: `const make = (namespace) => Object.assign(() => {}, { namespace, extend: make });
    module.exports = Object.assign(make, { formatters: {} });`,
};

export const standIns = {
  name: 'stand-ins',
  setup(build) {
    build.onResolve({ filter: /^(?:graceful-fs|signal-exit|debug)$/ }, ({ path, importer }) =>
      /proper-lockfile|simple-git|kwsites/.test(importer) ? { path, namespace: 'stand-in' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

/** For a browser's bundle: drops the imports of Node's own modules, which only unused code may refer to. */
export const withoutNode = {
  name: 'without-node',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, external: true, sideEffects: false }));
  },
};
