import type { Context, Environment } from '../../system/context.js';

/** The run that is to be observed. */
export interface Subject {
  context: Context;
  /** The whole environment that the command would have had. */
  env: Environment;
  cwd: string;
  /** The command and the scripts that it reaches. */
  scripts: string;
}
