import fs from 'node:fs';
import path from 'node:path';
import { DERIVED_FILES, LOCAL_FOLDERS, type Memory, openMemory } from '../memory/location.js';
import { listFolder, statIfPresent } from '../system/files.js';
import { projectPath, realPath } from '../system/paths.js';
import { removeFolder } from '../system/platform/retry.js';
import { type InstallStep, removeEmptyFolders } from './plan.js';

/** What dejabug and Coding Debugger write in a store. */
const STORE_ENTRIES = [
  'incidents',
  'patterns',
  'outcomes',
  'forgotten',
  'archive',
  'traces',
  'outcomes.jsonl',
  '.gitignore',
  ...LOCAL_FOLDERS,
  ...DERIVED_FILES,
];

/** Deletes the project's own store. One that other projects may use stays, and so does any file that is not a store's. */
export function planDataRemoval(memory: Memory): InstallStep[] {
  const { context, project } = memory;
  const standard = { ...context, env: { ...context.env, CLAUDE_MEMORY_PATH: undefined } };
  const local = openMemory(standard, { shared: false });
  const chosen = memory.mode === 'local' ? [] : [memory.root];
  const others = [...chosen, ...openMemory(standard, { shared: true }).roots].map(realPath);
  const keep = (store: string, reason: string): InstallStep => ({
    action: 'keep',
    path: projectPath(project.root, store),
    reason,
  });

  // A linked worktree also reads the stores of the main checkout, which are not its to delete.
  const stores = (local.mirror ? [local.root] : local.roots).filter((store) => statIfPresent(store));
  return [
    ...chosen.map((store) => keep(store, `a ${memory.mode} store is never deleted`)),
    ...stores.flatMap((store): InstallStep[] => {
      if (chosen.includes(store)) return [];
      const real = realPath(store);
      const isShared =
        fs.lstatSync(store).isSymbolicLink() ||
        (store === local.root && real !== store) ||
        others.some((other) => `${other}${path.sep}`.startsWith(real + path.sep));
      if (isShared) return [keep(store, 'it leads to, or holds, a store that other projects may use')];
      const names = listFolder(store);
      const isOurs = (name: string) => STORE_ENTRIES.includes(name) || /^\..*\.tmp$/.test(name);
      const run = () => {
        for (const name of names.filter(isOurs)) removeFolder(path.join(store, name));
        removeEmptyFolders(store, ['.']);
      };
      return [
        { action: 'remove', path: projectPath(project.root, store), run },
        ...names
          .filter((name) => !isOurs(name))
          .map((name) => keep(path.join(store, name), 'dejabug did not write it')),
      ];
    }),
  ];
}
