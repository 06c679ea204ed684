import type { Define } from './command.js';

/** The headings of the help, each with its commands. A command's code is loaded only when it is needed. */
export type CommandGroups = Record<string, Record<string, () => Promise<Define>>>;

/** Every command, in the order of the loop: recall, investigate, prove, remember. */
export const COMMAND_GROUPS: CommandGroups = {
  Recall: {
    search: async () => (await import('./recall/search.js')).searchCommand,
    run: async () => (await import('./recall/run.js')).runCommand,
    detail: async () => (await import('./recall/records.js')).detailCommand,
    list: async () => (await import('./recall/records.js')).listCommand,
    patterns: async () => (await import('./recall/records.js')).patternsCommand,
  },
  Investigate: {
    why: async () => (await import('./prove/why.js')).whyCommand,
    fix: async () => (await import('./flows/start.js')).fixCommand,
    assess: async () => (await import('./flows/start.js')).assessCommand,
    'debug-mode': async () => (await import('./flows/debug-mode.js')).debugModeCommand,
    parse: async () => (await import('./recall/parse.js')).parseCommand,
    trace: async () => (await import('./recall/traces.js')).traceCommand,
    traces: async () => (await import('./recall/traces.js')).tracesCommand,
    suspects: async () => (await import('./prove/suspects.js')).suspectsCommand,
    probes: async () => (await import('./prove/probes.js')).probesCommand,
  },
  'Follow a run': {
    inspect: async () => (await import('./runs/follow.js')).inspectCommand,
    apply: async () => (await import('./runs/steer.js')).applyCommand,
    runs: async () => (await import('./runs/follow.js')).runsCommand,
    watch: async () => (await import('./runs/follow.js')).watchCommand,
    wait: async () => (await import('./runs/follow.js')).waitCommand,
    resume: async () => (await import('./runs/steer.js')).resumeCommand,
    cancel: async () => (await import('./runs/steer.js')).cancelCommand,
  },
  Prove: {
    verify: async () => (await import('./prove/verify.js')).verifyCommand,
    review: async () => (await import('./prove/review.js')).reviewCommand,
    recheck: async () => (await import('./prove/recheck.js')).recheckCommand,
    trust: async () => (await import('./prove/trust.js')).trustCommand,
  },
  Remember: {
    store: async () => (await import('./remember/store.js')).storeCommand,
    mine: async () => (await import('./remember/mine.js')).mineCommand,
    status: async () => (await import('./recall/records.js')).statusCommand,
    explain: async () => (await import('./remember/amend.js')).explainCommand,
    outcome: async () => (await import('./remember/amend.js')).outcomeCommand,
    forget: async () => (await import('./remember/amend.js')).forgetCommand,
    unexplained: async () => (await import('./remember/unexplained.js')).unexplainedCommand,
    scrub: async () => (await import('./remember/scrub.js')).scrubCommand,
    report: async () => (await import('./remember/report.js')).reportCommand,
    evolve: async () => (await import('./flows/evolve.js')).evolveCommand,
  },
  'Set up': {
    demo: async () => (await import('./prove/demo.js')).demoCommand,
    doctor: async () => (await import('./setup/checks.js')).doctorCommand,
    config: async () => (await import('./setup/checks.js')).configCommand,
    install: async () => (await import('./setup/install.js')).installCommand,
    uninstall: async () => (await import('./setup/install.js')).uninstallCommand,
    'rebuild-index': async () => (await import('./setup/checks.js')).rebuildIndexCommand,
  },
  'For slash commands': {
    next: async () => (await import('./runs/in-host.js')).nextCommand,
    submit: async () => (await import('./runs/in-host.js')).submitCommand,
    state: async () => (await import('./runs/in-host.js')).stateCommand,
  },
  'From Coding Debugger': {
    debug: async () => (await import('./compat/lookups.js')).debugCommand,
    'check-file': async () => (await import('./compat/lookups.js')).checkFileCommand,
    'session-context': async () => (await import('./compat/lookups.js')).sessionContextCommand,
    batch: async () => (await import('./compat/batch.js')).batchCommand,
  },
};
