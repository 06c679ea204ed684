import vm from 'node:vm';
import type { Selection } from '../../execution/reporters/inspection.js';
import type { TestStatus } from '../../execution/reporters/protocol.js';
import { beforeCall, onAssignment, safely } from '../intercept.js';
import type { ObservedTest, Reporter } from '../reporter.js';
import { isSelected } from '../selection.js';

/** A test, a suite or, with `filepath`, a file. */
interface Task {
  name: string;
  mode: string;
  suite?: Task;
  file?: Task;
  filepath?: string;
  tasks?: Task[];
  result?: { state: string; errors?: unknown[] };
}

interface WorkerGlobal {
  __vitest_worker__?: { current: Task | undefined; config?: { bail?: number } };
}

const STATUSES: Record<string, TestStatus> = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'skipped' };

/** A Vitest worker keeps its running task in a global object, which is in place before the first file is compiled. */
export function observeVitest(reporter: Reporter): void {
  if (!process.env.VITEST) return;
  const observed = new WeakSet<object>();
  const attach = (global: WorkerGlobal | undefined) => {
    const worker = global?.__vitest_worker__;
    if (!worker || observed.has(worker)) return;
    observed.add(worker);
    reporter.announce('vitest', { bails: Boolean(worker.config?.bail) });
    reporter.restoreEnvironment();
    const follow = makeFollower(reporter);
    follow(worker.current);
    onAssignment(worker, 'current', follow);
  };
  beforeCall(vm, 'runInThisContext', () => attach(globalThis as WorkerGlobal));
  // The vmThreads and vmForks pools keep the object in a context of their own. Compiling runs no project code.
  const { runInContext } = vm;
  vm.runInContext = (...args) => {
    safely(() => attach(args[1]));
    return runInContext(...args);
  };
}

function makeFollower(reporter: Reporter) {
  const running = new Set<Task>();
  const files = new Set<Task>();
  const settle = (test: Task) => {
    const status = STATUSES[test.result?.state ?? test.mode];
    if (!status) return;
    running.delete(test);
    reporter.end(describe(test), status, status === 'failed' ? test.result?.errors?.[0] : undefined);
  };
  // Tests that are skipped never become the current task.
  const settleAll = (task: Task) => {
    if (!task.tasks) return settle(task);
    for (const child of task.tasks) settleAll(child);
    if (task.result?.errors?.length) reporter.end(describe(task), 'failed', task.result.errors[0]);
  };

  return (task: Task | undefined) => {
    for (const test of running) settle(test);
    if (!task) {
      for (const file of files) settleAll(file);
      files.clear();
    } else if (task.filepath) {
      files.add(task);
      if (reporter.settings.selection) prune(task, reporter.settings.selection);
    } else if (!task.tasks && task.mode === 'run') {
      running.add(task);
      reporter.start(describe(task));
    }
  };
}

function prune(task: Task, selection: Selection): void {
  for (const child of task.tasks ?? []) prune(child, selection);
  if (!task.tasks && !isSelected(selection, describe(task))) task.mode = 'skip';
}

function describe(task: Task): ObservedTest {
  const names = [];
  for (let level: Task | undefined = task; level && !level.filepath; level = level.suite)
    if (level.name) names.unshift(level.name);
  const file = task.filepath ?? task.file?.filepath;
  return { key: task, file, name: task.filepath ?? names.join(' > ') };
}
