import fs from 'node:fs';
import { errorCode } from '../errors.js';

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0) && !isZombie(pid);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** A process id means something only in its own namespace, and a sandbox or container has another. */
export function thisProcess(): { pid: number; namespace: string } {
  const link = '/proc/self/ns/pid';
  return { pid: process.pid, namespace: fs.existsSync(link) ? fs.readlinkSync(link) : '' };
}

/** A zombie has ended but is still listed. In a container without an init process it stays listed for ever. */
function isZombie(pid: number): boolean {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
    return stat[stat.lastIndexOf(')') + 2] === 'Z';
  } catch {
    return false;
  }
}
