export const IS_WINDOWS = process.platform === 'win32';
export const IS_MACOS = process.platform === 'darwin';

/** Windows ignores the case of a variable's name, but a copy of the environment does not. These are read or set by name. */
const NAMED_VARIABLES =
  /^(?:PATH|PATHEXT|COMSPEC|SYSTEMROOT|TEMP|TMP|PROGRAMFILES(?:\(X86\))?|LOCALAPPDATA|PYTHONPATH|NODE_OPTIONS)$/i;

/** The environment with one spelling for each variable that dejabug uses: on Windows, `Path` becomes `PATH`. */
export function withUsualNames<Env extends Readonly<Record<string, string | undefined>>>(env: Env) {
  if (!IS_WINDOWS) return env;
  const rename = (name: string) => (NAMED_VARIABLES.test(name) ? name.toUpperCase() : name);
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [rename(name), value]));
}
