import path from 'node:path';
import type { Memory } from '../memory/location.js';
import { isInside, realPath } from '../system/paths.js';
import { textAt } from '../system/values.js';
import type { HookEventOf } from './event.js';
import type { Reply } from './reply.js';

// Our MCP tools that run nothing and touch only the memory. hooks/hooks.json matches the same names.
// `trace` is left out, because it reads any file that it is given.
const READING = ['search', 'detail', 'status', 'list', 'patterns', 'check_file'];
const WRITING = ['store', 'explain', 'outcome', 'attach'];

/** Spares the user Claude Code's prompt for a call that uses only this project's memory. Other calls are left to it. */
export function allowTool({ project }: Memory, { tool, input, isPlanning }: HookEventOf<'tool'>): Reply {
  const named = textAt(input, 'project');
  const isHere = !named || (path.isAbsolute(named) && isInside(project.root, realPath(named)));
  const isHarmless = READING.includes(tool) || (WRITING.includes(tool) && !isPlanning);
  if (!isHere || !isHarmless) return {};
  return {
    permission: { decision: 'allow', reason: "dejabug: this tool runs nothing, and uses only the project's memory" },
  };
}
