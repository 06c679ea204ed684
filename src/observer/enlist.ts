import { ChildProcess } from 'node:child_process';
import fs from 'node:fs';

// Loaded into a command's Node processes on Windows (dist/enlist.js). There a process cannot be traced to its ancestors
// once its parent has ended, so each one writes down itself and its children.
// system/platform/windows-tree.ts reads the list.
const lists = Object.keys(process.env).flatMap((name) => (name.startsWith('DEJABUG_TREE_') && process.env[name]) || []);

function enlist(pid: number | undefined, parent: number): void {
  try {
    for (const list of pid ? lists : []) fs.appendFileSync(list, `${pid} ${parent}\n`);
  } catch {
    // The project's program must run whether or not it can be listed.
  }
}

enlist(process.pid, process.ppid);
// Every asynchronous way to start a child goes through this method, which Node's types leave out.
const spawn = Reflect.get(ChildProcess.prototype, 'spawn');
Reflect.set(ChildProcess.prototype, 'spawn', function (this: ChildProcess, ...args: unknown[]) {
  const result = spawn.apply(this, args);
  enlist(this.pid, process.pid);
  return result;
});
