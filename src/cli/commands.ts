import type { Command } from 'commander';
import type { Terminal } from './terminal.js';

type Loader = () => Promise<{ define(command: Command, terminal: Terminal): void }>;

export type CommandGroups = Record<string, Record<string, Loader>>;

/** Every command, in the order of the help. */
export const COMMAND_GROUPS: CommandGroups = {
  Recall: {
    search: () => import('./recall/search.js'),
    debug: () => import('./compat/debug.js'),
    run: () => import('./recall/run.js'),
    detail: () => import('./recall/detail.js'),
    list: () => import('./recall/list.js'),
    'check-file': () => import('./compat/check-file.js'),
    patterns: () => import('./recall/patterns.js'),
  },
  Investigate: {
    fix: () => import('./flows/fix.js'),
    assess: () => import('./flows/assess.js'),
    'debug-mode': () => import('./flows/debug-mode.js'),
  },
  Runs: {
    runs: () => import('./runs/runs.js'),
    state: () => import('./runs/state.js'),
    inspect: () => import('./runs/inspect.js'),
    watch: () => import('./runs/watch.js'),
    wait: () => import('./runs/wait.js'),
    resume: () => import('./runs/resume.js'),
    cancel: () => import('./runs/cancel.js'),
    next: () => import('./runs/next.js'),
    submit: () => import('./runs/submit.js'),
    apply: () => import('./runs/apply.js'),
    evolve: () => import('./flows/evolve.js'),
  },
  Prove: {
    verify: () => import('./prove/verify.js'),
    probes: () => import('./prove/probes.js'),
    suspects: () => import('./prove/suspects.js'),
    demo: () => import('./prove/demo.js'),
  },
  Evidence: {
    parse: () => import('./recall/parse.js'),
    trace: () => import('./recall/trace.js'),
    traces: () => import('./recall/traces.js'),
  },
  Remember: {
    explain: () => import('./remember/explain.js'),
    mine: () => import('./remember/mine.js'),
    store: () => import('./remember/store.js'),
    outcome: () => import('./remember/outcome.js'),
    forget: () => import('./remember/forget.js'),
  },
  Upkeep: {
    status: () => import('./recall/status.js'),
    'rebuild-index': () => import('./setup/rebuild-index.js'),
    'session-context': () => import('./compat/session-context.js'),
    recheck: () => import('./prove/recheck.js'),
    batch: () => import('./compat/batch.js'),
    report: () => import('./remember/report.js'),
  },
  'Set up': {
    doctor: () => import('./setup/doctor.js'),
    config: () => import('./setup/config.js'),
    install: () => import('./setup/install.js'),
    uninstall: () => import('./setup/uninstall.js'),
  },
};
