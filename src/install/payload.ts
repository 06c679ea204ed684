import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { listFolder, parseJson, readText } from '../system/files.js';
import { parseWith } from '../system/schema.js';
import { COPY } from './layout.js';
import type { Hooks } from './settings.js';

/** What the package puts into a project. */
interface Payload {
  /** By path from the project's root. */
  files: Map<string, Buffer>;
  hooks: Hooks;
}

const PROJECT = `\${CLAUDE_PROJECT_DIR}`;
const HOST_FOLDERS = ['commands', 'agents', 'skills'];
const COPIED_FOLDERS = ['dist', 'examples', 'hooks', 'prompts', ...HOST_FOLDERS];

/**
 * These files stop the project's `"type": "module"` and ignore rules (often `dist/`) from applying to the copy, and
 * keep it out of diffs.
 */
const SHIELDS = {
  'package.json': '{ "private": true, "type": "commonjs" }\n',
  '.gitignore': '!*\n',
  '.gitattributes': '* -text linguist-vendored\ndist/** -diff\n',
};

/** The example's test fails on purpose, and the project's own test runner would find it under its real name. */
const EXAMPLE_CODE = /^examples\/.*\.(?:js|json)$/;

const hooksFileSchema = z.object({ hooks: z.record(z.string(), z.array(z.unknown())) });

/** The copy is a whole package again, so a teammate can run `install` from it. */
export function readPayload(packageRoot: string): Payload {
  const read = (name: string) => fs.readFileSync(path.join(packageRoot, name));
  const files = new Map<string, Buffer>();
  for (const [name, text] of Object.entries(SHIELDS)) files.set(`${COPY}/${name}`, Buffer.from(text));
  for (const name of ['LICENSE', ...COPIED_FOLDERS.flatMap((folder) => filesUnder(packageRoot, folder))])
    files.set(`${COPY}/${name.replace(EXAMPLE_CODE, '$&.sample')}`, read(name));

  const agents = listFolder(path.join(packageRoot, 'agents')).map((name) => path.parse(name).name);
  for (const name of HOST_FOLDERS.flatMap((folder) => filesUnder(packageRoot, folder))) {
    if (!name.endsWith('.md')) files.set(`.claude/${name}`, read(name));
    else {
      const text = forProject(read(name).toString(), agents);
      // Claude Code substitutes no variable in a project's agent, whose shell starts in the project's root.
      const [place, content] = name.startsWith('agents/')
        ? [name.replace('/', '/dejabug-'), text.replace(/^name: */m, '$&dejabug-').replaceAll(`${PROJECT}/`, '')]
        : [name, text];
      files.set(`.claude/${place}`, Buffer.from(content));
    }
  }

  return { files, hooks: readHooks(packageRoot) };
}

function readHooks(packageRoot: string): Hooks {
  const all: Hooks = {};
  for (const name of ['hooks.json', 'ask.json']) {
    const source = path.join(packageRoot, 'hooks', name);
    const about = { source, remedy: 'This copy of dejabug is damaged. Fetch it again.' };
    const { hooks } = parseWith(hooksFileSchema, parseJson(forProject(readText(source) ?? '', [])), about);
    for (const [event, groups] of Object.entries(hooks)) all[event] = [...(all[event] ?? []), ...groups];
  }
  return all;
}

/** Outside a plugin there is no plugin root, and no namespace: agents get a prefix, and commands go by bare names. */
function forProject(text: string, agents: string[]): string {
  return text
    .replace(/\$\{CLAUDE_PLUGIN_ROOT\}/g, `${PROJECT}/${COPY}`)
    .replace(/(\/?)\bdejabug:([a-z][\w-]*)/g, (match, slash: string, name: string) => {
      if (slash) return `/${name}`;
      return agents.includes(name) ? `dejabug-${name}` : match;
    });
}

function filesUnder(root: string, folder: string): string[] {
  return listFolder(path.join(root, folder))
    .filter((name) => name !== 'node_modules' && name !== '__pycache__')
    .sort()
    .flatMap((name) =>
      fs.statSync(path.join(root, folder, name)).isDirectory()
        ? filesUnder(root, `${folder}/${name}`)
        : `${folder}/${name}`,
    );
}
