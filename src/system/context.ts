import { toSlashes } from './paths.js';
import { withUsualNames } from './platform/system.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** What an entry point knows about the outside world. All other code receives this instead of reading `process`. */
export interface Context {
  cwd: string;
  env: Environment;
  /** The folder that holds `dist/`, `agents/` and `examples/`. */
  packageRoot: string;
  /** How to start the CLI from a shell, quoted. Every command that a message names begins with it. */
  cli: string;
  /** Reports a problem that does not stop the operation, such as a damaged record. */
  warn(message: string): void;
  /** Reports how far a long operation has come. */
  progress(message: string): void;
}

/** Set in every process that dejabug starts. Hooks stay silent under it, and a nested run is refused. */
export const CHILD_VARIABLE = 'DEJABUG_CHILD';

type Facts = Pick<Context, 'cwd' | 'env' | 'packageRoot'> & Partial<Context>;

export function makeContext(facts: Facts): Context {
  const cli = `node ${quoteForShell(`${toSlashes(facts.packageRoot)}/dist/cli.js`)}`;
  return { cli, warn() {}, progress() {}, ...facts, env: withUsualNames(facts.env) };
}

/** Double quotes where they are safe, since cmd.exe and PowerShell read those too. */
export function quoteForShell(word: string): string {
  return /["$`!]|\\(?:[\\\n]|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
