import path from 'node:path';
import { expectedOrThrow } from '../system/errors.js';
import { statIfPresent, writeAtomic } from '../system/files.js';
import { scratchFolder } from '../system/scratch.js';
import type { Memory } from './location.js';

/**
 * Whether this machine wrote some stored code, or its user has read and allowed it. Anyone who can commit can write a
 * record, so the evidence is kept where no commit reaches: in the git folder, under a hash of the code.
 */
export async function isTrusted(memory: Memory, code: string): Promise<boolean> {
  return (await markFiles(memory, code)).some((file) => statIfPresent(file));
}

export async function trust(memory: Memory, code: string): Promise<void> {
  const [preferred, spare] = await markFiles(memory, code);
  try {
    writeAtomic(preferred, '');
  } catch (error) {
    expectedOrThrow(error);
    writeAtomic(spare, '');
  }
}

/** The temporary folder stands in where there is no git folder, or a sandbox makes it read-only. */
async function markFiles({ context, project }: Memory, code: string): Promise<[string, string]> {
  const { createHash } = await import('node:crypto');
  const name = path.join('trusted', `sha256-${createHash('sha256').update(code).digest('hex')}`);
  const spare = path.join(scratchFolder(context), name);
  return [project.git ? path.join(project.git.commonDir, 'dejabug', name) : spare, spare];
}
