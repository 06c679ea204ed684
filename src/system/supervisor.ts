import { createInterface } from 'node:readline';
import { endTree, type ProcessTree } from './platform/process-tree.js';

// A program of its own (dist/supervisor.js). Its driver writes "TAG starting" before a child starts, "TAG PID LIST" once it
// has, and "TAG" when it is gone. The system closes the pipe however the driver ends, SIGKILL included.
const running = new Map<string, ProcessTree>();

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [tag = '', pid, ...list] = line.split(' ');
    if (pid) running.set(tag, { tag, pid: Number(pid) || undefined, list: list.join(' ') });
    else running.delete(tag);
  })
  .on('close', () => Promise.all([...running.values()].map(endTree)));
