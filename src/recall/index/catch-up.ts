import { type Memory, prepareStore } from '../../memory/location.js';
import { startJob } from '../../system/detach.js';
import { asExpected } from '../../system/errors.js';
import { takeLock } from '../../system/lock.js';
import { removeFolder } from '../../system/platform/retry.js';
import { type IndexOptions, indexFolders, openIfCurrent } from './current.js';
import { emptyManifest, manifestFile, readManifest } from './manifest.js';
import { Index } from './reader.js';
import { updateIndex } from './update.js';

/** How long to wait for another process's update. A hook then goes on with the index as it was. */
const WAIT_MS = { hook: 150, command: 600_000 };

/** Updates the index in the first folder that can be written, or else only in memory. */
export async function catchUp(memory: Memory, options: IndexOptions): Promise<Index> {
  for (const folder of options.isReadOnly ? [] : indexFolders(memory)) {
    try {
      return await updateIn(folder, memory, options);
    } catch (error) {
      if (!asExpected(error)) throw error;
    }
  }
  const old = lastIndex([...indexFolders(memory)], options);
  return (await updateIndex(memory, old, options)) ?? old;
}

async function updateIn(folder: string, memory: Memory, options: IndexOptions): Promise<Index> {
  if (folder.startsWith(memory.root)) prepareStore(memory);
  const release = await takeLock(`${folder}-lock`, options.forHook ? WAIT_MS.hook : WAIT_MS.command);
  if (!release) {
    const old = lastIndex([folder], options);
    return (await updateIndex(memory, old, options)) ?? old;
  }
  let old: Index | undefined;
  try {
    // The process that held the lock may have done the work.
    const current = openIfCurrent(memory, options);
    if (current) return current;
    if (options.isRebuild) removeFolder(manifestFile(folder));
    old = lastIndex([folder], options);
    const updated = await updateIndex(memory, old, { ...options, folder });
    if (!updated) startJob(memory.context, { name: 'update-index', shared: memory.mode === 'shared' });
    return updated ?? old;
  } catch (error) {
    old?.close();
    throw error;
  } finally {
    release();
  }
}

function lastIndex(folders: string[], { isRebuild }: IndexOptions): Index {
  for (const folder of isRebuild ? [] : folders) {
    const manifest = readManifest(folder);
    if (manifest) return Index.open(folder, manifest);
  }
  return new Index(emptyManifest(), [], new Map());
}
