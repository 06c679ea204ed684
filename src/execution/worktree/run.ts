import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { WITHOUT_REPOSITORY } from '../../git/command.js';
import type { Repository } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import type { Environment } from '../../system/context.js';
import { realPath } from '../../system/paths.js';
import { spellingsOf } from '../../system/platform/names.js';
import { type ProcessOptions, type ProcessResult, runProcess } from '../../system/process.js';
import { type BuildFolder, findSharedBuildFolders } from './build-folders.js';
import { type Moves, relocate, relocateCommand } from './copy.js';
import { readWorktreeSettings } from './settings.js';

export interface Worktree {
  repository: Repository;
  /** Its top. `openWorktree` and `removeWorktree` take this. */
  path: string;
  /** Its counterpart of the project's root. */
  root: string;
  /** Its counterpart of the folder in which the user gave the command. */
  cwd: string;
  /** The snapshot that was put in place. */
  base: Snapshot;
  /** Lay this over the environment of whatever runs there. It leads paths into the checkout to the worktree. */
  env: Environment;
  /** Where the probes in this worktree append their lines. `env` names it as DEJABUG_PROBE_LOG. */
  probeLog: string;
}

/** Runs a shell command. A path into the user's checkout, as in `cd /my/app && npm test`, leads to the worktree. */
export function runInWorktree(
  worktree: Worktree,
  command: string,
  options: Partial<ProcessOptions> = {},
): Promise<ProcessResult> {
  const { repository } = worktree;
  return runProcess(
    repository.context,
    { shell: relocateCommand(command, movesOf(repository, worktree.path)) },
    {
      cwd: worktree.cwd,
      ...options,
      timeoutMs: options.timeoutMs ?? readWorktreeSettings(repository.root).timeout_seconds * 1000,
      env: { ...worktree.env, ...options.env },
    },
  );
}

/** The output as the command would have given it in the user's checkout. */
export function asInCheckout({ repository, path: top }: Worktree, output: string): string {
  const urls = output.replaceAll(pathToFileURL(top).href, pathToFileURL(repository.top).href);
  return spellingsOf(top, repository.top).reduce((text, [from, to]) => text.replaceAll(from, () => to), urls);
}

/** What a worktree keeps beside its files. */
export function partsOf(top: string) {
  const beside = (name: string) => path.join(path.dirname(top), name);
  return {
    container: path.dirname(top),
    index: beside('.index'),
    python: beside('.python'),
    virtualEnv: beside('.virtualenv'),
    probeLog: beside('.probes.jsonl'),
  };
}

export function movesOf(repository: Repository, top: string): Moves {
  const { context, top: checkout } = repository;
  const { virtualEnv } = partsOf(top);
  const { VIRTUAL_ENV, PWD } = context.env;
  const moves: Moves = buildFoldersOf(repository, top).map(({ shared, own }) => [shared, own]);
  moves.push([checkout, top]);
  if (VIRTUAL_ENV && fs.existsSync(virtualEnv)) moves.push([VIRTUAL_ENV, virtualEnv]);
  // The shell may know the checkout by a link, as macOS knows /private/tmp by /tmp.
  const alias = PWD && path.resolve(PWD, path.relative(context.cwd, checkout));
  if (alias && alias !== checkout && fs.existsSync(alias) && fs.realpathSync(alias) === checkout)
    moves.push([alias, top]);
  return moves;
}

export function environmentOf(repository: Repository, top: string): Environment {
  const moves = movesOf(repository, top);
  const follow = (entry: string) => {
    const twin = relocate(entry, moves);
    return twin !== entry && fs.existsSync(twin) ? twin : entry;
  };
  const moved: Record<string, string> = {};
  for (const [name, value = ''] of Object.entries(repository.context.env)) {
    const followed = value.split(path.delimiter).map(follow).join(path.delimiter);
    if (followed !== value && !/^(?:HOME|PWD|OLDPWD|CLAUDE_\w+|CODEX_\w+)$/.test(name)) moved[name] = followed;
  }
  const { python, probeLog } = partsOf(top);
  return {
    ...moved,
    ...Object.fromEntries(buildFoldersOf(repository, top).map(({ variable, own }) => [variable, own])),
    ...WITHOUT_REPOSITORY,
    PYTHONPATH: [python, moved.PYTHONPATH ?? repository.context.env.PYTHONPATH].filter(Boolean).join(path.delimiter),
    // Compiled Python is trusted while its source has the same size and second, as after a quick one-character fix.
    PYTHONDONTWRITEBYTECODE: '1',
    // Outside a virtual environment, which the worktree has a copy of, pip would change the user's own packages.
    PIP_REQUIRE_VIRTUALENV: '1',
    // Under this variable a nested `node --test` runs nothing and passes.
    NODE_TEST_CONTEXT: undefined,
    DEJABUG_PROBE_LOG: probeLog,
  };
}

function buildFoldersOf({ context, top: checkout }: Repository, top: string): BuildFolder[] {
  return findSharedBuildFolders(context, top, relocate(realPath(context.cwd), [[checkout, top]]));
}
