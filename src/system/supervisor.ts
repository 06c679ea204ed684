import { createInterface } from 'node:readline';
import { endTree, type ProcessTree } from './platform/process-tree.js';

// A program of its own (dist/supervisor.js). Its driver writes "TAG TREE", with the tree as JSON, before a child starts
// and once it has an id, and "TAG" when it is gone. The system closes the pipe however the driver ends, SIGKILL included.
const running = new Map<string, ProcessTree>();

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [tag = '', tree] = line.split(/ (.*)/s);
    if (tree) running.set(tag, JSON.parse(tree));
    else running.delete(tag);
  })
  .on('close', () => Promise.all([...running.values()].map(endTree)));
