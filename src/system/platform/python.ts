import fs from 'node:fs';
import path from 'node:path';
import { IS_WINDOWS } from './system.js';

/** Python's installer for Windows gives no `python3`. That name opens the Microsoft Store there. */
export const SYSTEM_PYTHON = IS_WINDOWS ? 'python' : 'python3';

/** The interpreter of the virtual environment in this folder, as a path from it. */
export function findProjectPython(folder: string): string | undefined {
  return ['.venv', 'venv']
    .map((name) => `${name}/${IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python'}`)
    .find((file) => fs.existsSync(path.join(folder, file)));
}
