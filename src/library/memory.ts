import fs from 'node:fs';
import path from 'node:path';
import { type Memory, openMemory } from '../memory/location.js';
import { makeContext } from '../system/context.js';
import { DejabugError } from '../system/errors.js';
import { expandHome } from '../system/project.js';
import type { ConfigOption } from './options.js';

/** Reads the working folder and the environment at each call, since a program may change them. */
export function memoryOf({ storageMode, memoryPath, projectDir = '.', onWarning }: ConfigOption = {}): Memory {
  if (storageMode !== undefined && storageMode !== 'local' && storageMode !== 'shared')
    throw new DejabugError(`storageMode is "${storageMode}".`, 'Give "local" or "shared".');
  const context = makeContext({
    cwd: fs.realpathSync.native(projectDir),
    env: process.env,
    packageRoot: path.dirname(__dirname),
    ...(onWarning && { warn: onWarning }),
  });
  const usual = openMemory(context, { shared: storageMode && storageMode === 'shared' });
  // `getConfig` returns the default path explicitly. Passing that back in must not select a custom store.
  const custom = memoryPath && path.resolve(context.cwd, expandHome(context, memoryPath));
  return custom && custom !== usual.root ? openMemory(context, { path: custom }) : usual;
}
