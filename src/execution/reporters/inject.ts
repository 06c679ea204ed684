import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../system/context.js';
import { toSlashes } from '../../system/paths.js';
import { isPosixLine, prependInAssignments } from '../../system/platform/shell-choice.js';
import { IS_WINDOWS } from '../../system/platform/system.js';
import { splitCommands } from '../../system/shell.js';
import { cargoEnvironment } from './cargo.js';
import { goEnvironment } from './go.js';
import type { ObserverSettings } from './protocol.js';
import type { Subject } from './subject.js';

/** Under Node's permission model, loading the observer would be an error. */
const RESTRICTS_NODE = /--(?:experimental-)?permission\b/;
/** Programs that read all their input and only show it, so that their exit code says nothing. */
const DISPLAY_FILTERS = /^(?:tail|tee|cat|sed|cut|sort|uniq|tr|less|more|nl)$/;

/** Writes the files that load the observer into `settings.folder`, and gives the command and variables that use them. */
export async function injectObserver(
  command: string,
  subject: Subject,
  given: Omit<ObserverSettings, 'additions'>,
): Promise<{ command: string; env: Environment }> {
  const { folder } = given;
  const observer = path.join(subject.context.packageRoot, 'dist', 'observer');
  const write = (name: string, content: string) => {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content, { mode: 0o700 });
  };

  const additions: Record<string, string> = { PYTHONPATH: path.join(folder, 'python') };
  if (!RESTRICTS_NODE.test(subject.scripts + subject.env.NODE_OPTIONS)) {
    additions.NODE_OPTIONS = `--require ${JSON.stringify(toSlashes(path.join(folder, 'preload.cjs')))}`;
    if (/\bNODE_OPTIONS=/.test(subject.scripts) && !IS_WINDOWS) {
      additions.PATH = path.join(folder, 'bin');
      write('bin/option', `${additions.NODE_OPTIONS}\n`);
      write('bin/node', fs.readFileSync(path.join(observer, 'native', 'node-shim.sh'), 'utf8'));
    }
  }
  const settings = JSON.stringify({ ...given, additions });
  const enlist = IS_WINDOWS
    ? `try { require(${JSON.stringify(path.join(observer, '..', 'enlist.js'))}); } catch (error) {}\n`
    : '';
  write(
    'preload.cjs',
    enlist + nodePreload(path.join(observer, given.inspection ? 'inspect.js' : 'node.js'), settings),
  );
  write(
    'python/sitecustomize.py',
    pythonPreload(path.join(observer, 'python', '__init__.py'), { ...given, additions }),
  );

  const prepended = Object.entries(additions).map(([name, addition]) => {
    const separator = name === 'NODE_OPTIONS' ? ' ' : path.delimiter;
    return [name, [addition, subject.env[name]].filter(Boolean).join(separator)];
  });
  const native = { ...(await goEnvironment(subject, folder)), ...cargoEnvironment(subject, given) };
  return {
    command: withPipeStatus(keepOnPythonPath(command, path.join(folder, 'python')), subject.env),
    env: { ...Object.fromEntries(prepended), ...native },
  };
}

/** A Node that is too old for the observer runs without it. */
function nodePreload(entry: string, settings: string): string {
  return `try { require(${JSON.stringify(entry)}).observe(${settings}); } catch (error) {}\n`;
}

/** Python runs only the first sitecustomize on its path, so this one ends by running the next. Python 2 must parse it. */
function pythonPreload(entry: string, settings: ObserverSettings): string {
  return `import os, sys

sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(__file__)]
if sys.version_info >= (3, 6):
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec, spec_from_file_location

    try:
        spec = spec_from_file_location("_dejabug", ${JSON.stringify(entry)})
        sys.modules["_dejabug"] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules["_dejabug"])
        true, false, null = True, False, None
        sys.modules["_dejabug"].observe(${JSON.stringify(settings)})
    except Exception:
        pass
    following = PathFinder.find_spec("sitecustomize")
    if following and following.loader:
        following.loader.exec_module(module_from_spec(following))
`;
}

/** `PYTHONPATH=src pytest` would replace the variable, and so drop a folder of dejabug's from Python's path. */
export function keepOnPythonPath(command: string, folder: string): string {
  const assigns = splitCommands(command).some(({ words }) =>
    words.some((word) => /^(?:PYTHONPATH=|\$env:PYTHONPATH\b)/.test(word)),
  );
  return assigns ? prependInAssignments(command, 'PYTHONPATH', folder) : command;
}

/** In `npm test | tail`, the tests decide. In `app | grep -q ready`, grep does. */
function withPipeStatus(command: string, env: Environment): string {
  const piped = splitCommands(command).filter(({ operator }) => operator === '|' || operator === '|&');
  const isOnlyShown = piped.length > 0 && piped.every(({ words }) => DISPLAY_FILTERS.test(words[0] ?? ''));
  if (!isOnlyShown || !isPosixLine(command, env)) return command;
  // A shell without the option would exit at the attempt, so a subshell tries first.
  return `(set -o pipefail) 2>/dev/null && set -o pipefail; ${command}`;
}
