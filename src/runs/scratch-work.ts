import path from 'node:path';
import * as z from 'zod/mini';
import type { Worktree } from '../execution/worktree/run.js';
import { listFolder, parseJson, readText } from '../system/files.js';
import { removeFolder } from '../system/platform/retry.js';

/** It lies inside the worktree, so that a script there finds the project's modules and packages. */
const SCRATCH = 'dejabug-scratch';

const INTERPRETERS = ['node', 'python', 'python3'];
/** These check or run TypeScript, and are offered where the project has installed them. */
const NODE_TOOLS = ['tsc', 'tsx', 'vite-node'];
/** By a file at the project's root, the commands that check its types or run a script in its language. */
const TOOLS: [RegExp, string[]][] = [
  [/^(?:pyproject\.toml|setup\.cfg|\.?mypy\.ini|pyrightconfig\.json)$/, ['mypy', 'pyright']],
  [/^go\.mod$/, ['go vet', 'go build', 'go run']],
  [/^Cargo\.toml$/, ['cargo check']],
  [/^Gemfile$/, ['ruby', 'bundle exec ruby']],
  [/^composer\.json$/, ['php']],
];
const TYPE_SCRIPT = /^(?:[\w-]+:)?(?:type-?check|check[-:]types|types|tsc)$/;
const manifestSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });

/** What an editing agent may run to try things out, and how it is told so. */
export function allowScratchWork({ path: top, root, cwd }: Worktree): { commands: string[]; note: string } {
  const folders = [...new Set([cwd, root])];
  const names = folders.flatMap(listFolder);
  const installed = [...folders, top].flatMap((folder) => listFolder(path.join(folder, 'node_modules', '.bin')));
  const manifest = z.safeParse(manifestSchema, parseJson(readText(path.join(cwd, 'package.json')))).data;
  const commands = [
    ...INTERPRETERS,
    ...NODE_TOOLS.flatMap((tool) => (installed.includes(tool) ? `npx --no-install ${tool}` : [])),
    ...TOOLS.flatMap(([sign, tools]) => (names.some((name) => sign.test(name)) ? tools : [])),
    ...Object.keys(manifest?.scripts ?? {}).flatMap((name) => (TYPE_SCRIPT.test(name) ? `npm run ${name}` : [])),
  ];
  return {
    commands: [...commands, 'export'],
    note: `Besides the given commands, to which you may add arguments, you may run: ${commands.join(', ')}. Set a variable as in \`export NAME=1; command\`. Put scratch scripts in ${SCRATCH}/ in your folder, which is deleted after you reply.`,
  };
}

export function removeScratchWork({ root, cwd }: Worktree): void {
  for (const folder of [cwd, root]) removeFolder(path.join(folder, SCRATCH));
}
