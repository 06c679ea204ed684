import path from 'node:path';
import { writeAtomic } from '../../system/files.js';

/**
 * An editable install in an interpreter outside the project imports the user's checkout from anywhere. Python runs a
 * `sitecustomize` from PYTHONPATH after it has set those installs up, so this one can lead them to the worktree.
 */
export function writePythonRedirect(folder: string, checkout: string, worktree: string): void {
  const paths = `CHECKOUT, WORKTREE = ${JSON.stringify(checkout)}, ${JSON.stringify(worktree)}`;
  writeAtomic(path.join(folder, 'sitecustomize.py'), `${paths}\n${REDIRECT}`);
}

const REDIRECT = `
import importlib.machinery, importlib.util, os, sys

def moved(file):
    real = os.path.realpath(file)
    is_ours = (real + os.sep).startswith(CHECKOUT + os.sep) and not (real + os.sep).startswith(WORKTREE + os.sep)
    is_interpreter = (real + os.sep).startswith(os.path.realpath(sys.base_prefix) + os.sep + "lib" + os.sep)
    return WORKTREE + real[len(CHECKOUT):] if is_ours and not is_interpreter and "site-packages" not in real else file

class Redirect:
    """Wraps the finder of an editable install that maps names to files itself."""
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if not spec or not spec.has_location or moved(spec.origin) == spec.origin:
            return spec
        twin = moved(spec.origin)
        return importlib.util.spec_from_file_location(name, twin) if os.path.exists(twin) else None

here = os.path.dirname(__file__)
sys.path[:] = [moved(entry) for entry in sys.path if entry != here]
sys.meta_path[:] = [
    Redirect(finder) if "editable" in getattr(finder, "__module__", "") else finder for finder in sys.meta_path
]

hidden = importlib.machinery.PathFinder.find_spec("sitecustomize")
if hidden and hidden.loader:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
`;
