import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { listFolder } from '../files.js';
import { IS_MACOS, IS_WINDOWS } from './system.js';
import { endWindowsTree, type WindowsTree } from './windows-tree.js';

/** A child and its descendants. All inherit the variable named `tag`, which identifies those that left the group. */
export interface ProcessTree extends WindowsTree {
  tag: string;
}

interface Row {
  pid: number;
  parent: number;
  group: number;
  isTagged: boolean;
}

/** How long a process has to clean up between SIGTERM and SIGKILL. */
const GRACE_MS = 1500;
const POLL_MS = 25;

/** Asks every process of the tree to stop, and kills those that have not after a moment. */
export async function endTree(tree: ProcessTree): Promise<void> {
  if (IS_WINDOWS) return endWindowsTree(tree);
  const known = new Set<number>();
  const start = Date.now();
  let members = findMembers(tree, known);
  for (const pid of members) send(pid, 'SIGTERM');
  while (members.length > 0 && Date.now() - start < 2 * GRACE_MS) {
    await sleep(POLL_MS);
    members = findMembers(tree, known);
    if (Date.now() - start > GRACE_MS) for (const pid of members) send(pid, 'SIGKILL');
  }
  // Where processes cannot be listed, as in some sandboxes, the group is all that can be reached.
  if (tree.pid) send(-tree.pid, 'SIGKILL');
}

/** `known` remembers members between calls, since a child loses its place in the tree when its parent ends. */
function findMembers(tree: ProcessTree, known: Set<number>): number[] {
  const rows = process.platform === 'linux' ? readProc(tree.tag) : readPs(tree.tag);
  for (let size = -1; size !== known.size; ) {
    size = known.size;
    for (const row of rows) if (row.isTagged || row.group === tree.pid || known.has(row.parent)) known.add(row.pid);
  }
  return rows.map((row) => row.pid).filter((pid) => known.has(pid));
}

function readProc(tag: string): Row[] {
  return listFolder('/proc').flatMap((pid) => {
    const stat = /^\d+$/.test(pid) ? readOrEmpty(`/proc/${pid}/stat`) : '';
    const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (!stat || state === 'Z') return [];
    const isTagged = readOrEmpty(`/proc/${pid}/environ`).includes(`${tag}=`);
    return { pid: Number(pid), parent: Number(parent), group: Number(group), isTagged };
  });
}

/** macOS has no /proc. In its ps(1), -E adds the environment and -ww lifts the limit on width. Other systems take BSD's `e`. */
function readPs(tag: string): Row[] {
  const args = [...(IS_MACOS ? ['-axww', '-E'] : ['axwwe']), '-o', 'pid=,ppid=,pgid=,stat=,command='];
  const { stdout } = spawnSync('/bin/ps', args, { encoding: 'latin1', maxBuffer: 2 ** 28, timeout: 10_000 });
  return (stdout ?? '').split('\n').flatMap((line) => {
    const [pid, parent, group, state] = line.trim().split(/\s+/, 4);
    if (!state || state.startsWith('Z')) return [];
    return { pid: Number(pid), parent: Number(parent), group: Number(group), isTagged: line.includes(`${tag}=`) };
  });
}

function readOrEmpty(file: string): string {
  try {
    return fs.readFileSync(file, 'latin1');
  } catch {
    return '';
  }
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}
