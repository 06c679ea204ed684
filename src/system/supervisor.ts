import { createInterface } from 'node:readline';
import { endTree } from './platform/process-tree.js';

// A program of its own (dist/supervisor.js). Its driver writes "TAG starting" before a child starts, "TAG PID" once it
// has, and "TAG" when it is gone. The system closes the pipe however the driver ends, SIGKILL included.
const running = new Map<string, number | undefined>();

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [tag = '', pid] = line.split(' ');
    if (pid) running.set(tag, Number(pid) || undefined);
    else running.delete(tag);
  })
  .on('close', () => Promise.all([...running].map(([tag, pid]) => endTree({ tag, pid }))));
