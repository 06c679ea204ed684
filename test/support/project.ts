import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './sandbox.js';

export const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
export const filesIn = (folder, ending) =>
  fs
    .readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => path.join(folder, name));
export const PAGES = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...filesIn('docs', '.md')];
