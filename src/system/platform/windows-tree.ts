import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, Environment } from '../context.js';
import { readText } from '../files.js';
import { isAlive } from './alive.js';
import { discard } from './retry.js';
import { IS_WINDOWS } from './system.js';

export interface WindowsTree {
  pid?: number;
  /** The file in which the tree's members list themselves. */
  list?: string;
  /** The child itself has ended, so its id may be another process's by now. */
  hasExited?: boolean;
  /** The folder of Windows, whose own tools are started by their full path. */
  systemRoot?: string;
}

type RunTool = (name: string, args: string[]) => SpawnSyncReturns<string>;
type Member = [pid: number, parent: number];

/** A process that was killed holds its files for a moment longer. */
const DYING_MS = 2000;
const ROUNDS = 3;
const TOOL_MS = 30_000;

/**
 * Windows has no process groups. `taskkill /t` follows a living process's children, and those whose parent has ended are
 * known from the list that observer/enlist.ts keeps. Ids are soon reused, so a process counts only with the parent that is listed.
 */
export async function endWindowsTree({ pid, list, hasExited, systemRoot = 'C:\\Windows' }: WindowsTree): Promise<void> {
  const runTool: RunTool = (name, args) =>
    spawnSync(path.join(systemRoot, 'System32', name), args, {
      encoding: 'latin1',
      windowsHide: true,
      timeout: TOOL_MS,
    });
  if (pid && !hasExited) kill(runTool, pid);
  // While the tree is being ended, a member may start another process, or end and so spoil a listing.
  for (let round = 0; list && round < ROUNDS; round++) {
    const listed = (readText(list) ?? '').split('\n').filter((line) => line && isAlive(Number.parseInt(line, 10)));
    if (listed.length === 0) break;
    const members = listProcesses(runTool).flatMap(([id, parent]) => (listed.includes(`${id} ${parent}`) ? id : []));
    for (const member of members) kill(runTool, member);
    for (const deadline = Date.now() + DYING_MS; members.some(isAlive) && Date.now() < deadline; ) await sleep(25);
  }
  if (list) discard(list);
}

/** The variables under which a command's Node processes list themselves, for a command that has no observer to do it. */
export function enlisting({ env, packageRoot }: Context): Environment {
  const option = `--require ${JSON.stringify(path.join(packageRoot, 'dist', 'enlist.js'))}`;
  return IS_WINDOWS ? { NODE_OPTIONS: `${option} ${env.NODE_OPTIONS ?? ''}`.trim() } : {};
}

function kill(runTool: RunTool, pid: number): void {
  // Wine's taskkill has no /t.
  if (runTool('taskkill.exe', ['/pid', String(pid), '/t', '/f']).status !== 0 && isAlive(pid))
    runTool('taskkill.exe', ['/pid', String(pid), '/f']);
}

/** Windows 11 no longer has wmic, and PowerShell may be locked down, so each stands in for the other. */
function listProcesses(runTool: RunTool): Member[] {
  const numbersIn = (text: string | null) => (text?.replaceAll('\0', '').match(/\d+/g) ?? []).map(Number);
  const query = 'Get-CimInstance Win32_Process | ForEach-Object { $_.ProcessId; $_.ParentProcessId }';
  const both = numbersIn(runTool('WindowsPowerShell/v1.0/powershell.exe', ['-NoProfile', '-Command', query]).stdout);
  if (both.length > 0) return both.flatMap((pid, at) => (at % 2 === 0 ? [[pid, both[at + 1] ?? 0]] : []));
  // Wine's wmic gives one column at a time. Should a process start in between, a pair is wrong and matches no member.
  const column = (name: string) => numbersIn(runTool('wbem/wmic.exe', ['process', 'get', name]).stdout);
  const [pids, parents] = [column('ProcessId'), column('ParentProcessId')];
  return pids.map((pid, at) => [pid, parents[at] ?? 0]);
}
