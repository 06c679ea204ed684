import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../system/context.js';
import { listFolder, readText } from '../../system/files.js';
import type { ObserverSettings, ReportEvent, TestStatus } from './protocol.js';
import type { Subject } from './subject.js';

/** Rust's test harness prints this for the option that the runner script adds. */
export const CARGO_NOTICE = 'warning: `--logfile` is deprecated';

const PROCESSORS: Record<string, string> = { x64: 'X86_64', arm64: 'AARCH64' };
const SYSTEMS: Record<string, string[]> = {
  linux: ['UNKNOWN_LINUX_GNU', 'UNKNOWN_LINUX_MUSL'],
  darwin: ['APPLE_DARWIN'],
};
const STATUSES: Record<string, TestStatus> = { ok: 'passed', failed: 'failed', ignored: 'skipped' };

/** Makes Cargo start test binaries through a script of ours, unless the project has a runner of its own. */
export function cargoEnvironment(
  subject: Subject,
  settings: Pick<ObserverSettings, 'folder' | 'keepGoing'>,
): Environment {
  const { folder, keepGoing } = settings;
  const processor = PROCESSORS[process.arch];
  // Cargo splits the runner's path at spaces.
  const isPossible =
    processor && !/\s/.test(folder) && /\b(?:cargo|CARGO[)}])(?: [+-]\S+)* t(?:est)?\b/.test(subject.scripts);
  if (!isPossible || hasOwnRunner(subject)) return {};
  const script = path.join(folder, 'cargo-runner.sh');
  fs.copyFileSync(path.join(subject.context.packageRoot, 'dist', 'observer', 'native', 'cargo-runner.sh'), script);
  const runners = (SYSTEMS[process.platform] ?? []).map((system) => [
    `CARGO_TARGET_${processor}_${system}_RUNNER`,
    `/bin/sh ${script}`,
  ]);
  return { ...Object.fromEntries(runners), DEJABUG_REPORTS: folder, DEJABUG_KEEP_GOING: keepGoing ? '1' : undefined };
}

/** The logs of the test binaries, each as the events of one process. */
export function readCargoLogs(folder: string): ReportEvent[][] {
  const logs = listFolder(folder).filter((name) => name.endsWith('.cargo-log'));
  return logs.map((log) => {
    const read = (part: string) => readText(path.join(folder, log.replace(/log$/, part)))?.trim() ?? '';
    const sources = sourcesOf(read('sources'), read('folder'));
    // A record is its result, any message (which may have several lines), and last the test's name.
    const records = read('log').split(/\n(?=ok \S+$|(?:failed|ignored)[ :])/m);
    const results = records.flatMap((record, id): ReportEvent[] => {
      const status = STATUSES[/^\w+/.exec(record)?.[0] ?? ''];
      const name = record.slice(record.lastIndexOf(' ') + 1);
      return status ? [{ event: 'end', id, file: fileOf(name, sources), name, status }] : [];
    });
    // Cargo stops after the first binary that has a failure.
    return [{ event: 'runner', runner: 'cargo' }, { event: 'bail' }, ...results];
  });
}

function hasOwnRunner({ env, cwd }: Subject): boolean {
  if (Object.keys(env).some((name) => /^CARGO_TARGET_\w+_RUNNER$/.test(name) && env[name])) return true;
  const folders = ancestorsOf(cwd).map((folder) => path.join(folder, '.cargo'));
  return [...folders, env.CARGO_HOME ?? path.join(env.HOME ?? '/', '.cargo')]
    .flatMap((folder) => [path.join(folder, 'config.toml'), path.join(folder, 'config')])
    .some((file) => /\brunner\s*=/.test(readText(file) ?? ''));
}

/** Cargo's dependency file lists a binary's sources from the workspace's root, and a test runs in its package's folder. */
function sourcesOf(dependencies: string, packageFolder: string): string[] {
  const [, list = ''] = /: (.*)/.exec(dependencies) ?? [];
  const files = list.split(/(?<!\\) /).map((file) => file.replaceAll('\\ ', ' '));
  const workspace = ancestorsOf(packageFolder).find((folder) => fs.existsSync(path.resolve(folder, files[0] ?? '')));
  return list && workspace ? files.map((file) => path.resolve(workspace, file)) : [];
}

/** The file of the test's innermost module that has one, or else the crate's root file. */
function fileOf(name: string, sources: string[]): string | undefined {
  const [crateRoot] = sources;
  if (!crateRoot) return undefined;
  for (let modules = name.split('::').slice(0, -1); modules.length > 0; modules = modules.slice(0, -1)) {
    const stem = path.join(path.dirname(crateRoot), ...modules);
    const found = sources.find((file) => file === `${stem}.rs` || file === path.join(stem, 'mod.rs'));
    if (found) return found;
  }
  return crateRoot;
}

function ancestorsOf(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestorsOf(parent)];
}
