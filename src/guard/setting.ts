import path from 'node:path';
import { parse } from 'jsonc-parser';
import type { Memory } from '../memory/location.js';
import { readText } from '../system/files.js';
import { GUARD_MODES, type GuardMode } from '../system/guard-modes.js';
import { textAt } from '../system/values.js';

/**
 * `DEJABUG_GUARD`, or else the project's `guard` setting, or else `warn`. A hook has nobody to complain to, so it passes
 * over a wrong value, which `config` and `doctor` report.
 */
export function readGuardMode({ context, project }: Memory): GuardMode {
  const settings: unknown = parse(readText(path.join(project.root, '.claude', 'dejabug.json')) ?? '');
  const given = [context.env.DEJABUG_GUARD?.trim().toLowerCase(), textAt(settings, 'guard')];
  return given.flatMap((value) => GUARD_MODES.filter((mode) => mode === value))[0] ?? 'warn';
}
