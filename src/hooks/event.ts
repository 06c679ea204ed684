import { splitCodexPatch } from '../mining/episodes/tool-edits.js';
import { textAt, valueAt } from '../system/values.js';
import { readLoggedRun } from './codex-exit.js';
import { readSavedOutput } from './saved-output.js';

/** An event of either host, in one shape. */
export type HookEvent = Common &
  (
    | {
        kind: 'start';
        /** The conversation has lost what it was told before. */
        isFresh: boolean;
      }
    | { kind: 'edit'; files: string[]; input: unknown }
    | { kind: 'edited'; input: unknown; response: unknown }
    | {
        kind: 'command';
        command: string;
        /** Where it ran. In Codex that may not be `cwd`. */
        folder: string;
        output: string;
        exit: 'zero' | 'non_zero' | 'unknown';
        /** Only Claude Code says how long it ran. */
        durationMs?: number;
      }
    | { kind: 'before_command'; command: string; mode: string }
    /** One of our MCP tools is about to be called. */
    | { kind: 'tool'; tool: string; input: unknown; isPlanning: boolean }
    | {
        kind: 'stop';
        /** A hook blocked this agent's last stop, and it has worked on since. */
        isRepeat: boolean;
        /** Empty outside a subagent. */
        agentType: string;
        agentTranscript: string;
        lastMessage: string;
      }
  );

export type HookEventOf<Kind> = Extract<HookEvent, { kind: Kind }>;

interface Common {
  name: string;
  host: 'claude' | 'codex';
  cwd: string;
  session: string;
  transcript: string;
  /** Empty outside a subagent. */
  agent: string;
}

/** How Claude Code names the tools of this plugin's MCP server. */
const OWN_TOOL = 'mcp__plugin_dejabug_dejabug__';

/** Returns undefined for an event that we do not handle. Fields are checked by hand, because zod is slow to load. */
export function readEvent(payload: unknown): HookEvent | undefined {
  const name = textAt(payload, 'hook_event_name');
  const common = {
    name,
    host: valueAt(payload, 'turn_id') ? ('codex' as const) : ('claude' as const),
    cwd: textAt(payload, 'cwd'),
    session: textAt(payload, 'session_id'),
    transcript: textAt(payload, 'transcript_path'),
    agent: textAt(payload, 'agent_id'),
  };
  if (name === 'SessionStart')
    return { ...common, kind: 'start', isFresh: /^(?:compact|clear)$/.test(textAt(payload, 'source')) };
  if (name === 'Stop' || name === 'SubagentStop') {
    const isRepeat = Boolean(valueAt(payload, 'stop_hook_active'));
    const [agentType, agentTranscript] = [textAt(payload, 'agent_type'), textAt(payload, 'agent_transcript_path')];
    const lastMessage = textAt(payload, 'last_assistant_message');
    return { ...common, kind: 'stop', isRepeat, agentType, agentTranscript, lastMessage };
  }

  const [tool, input] = [textAt(payload, 'tool_name'), valueAt(payload, 'tool_input')];
  if (name === 'PreToolUse' && tool.startsWith(OWN_TOOL)) {
    const isPlanning = textAt(payload, 'permission_mode') === 'plan';
    return { ...common, kind: 'tool', tool: tool.slice(OWN_TOOL.length), input, isPlanning };
  }
  const command = textAt(input, 'command');
  const response = valueAt(payload, 'tool_response');
  const isEdit = /^(?:(?:Multi|Notebook)?Edit|Write|apply_patch)$/.test(tool);
  // Codex's reply to a patch begins with its exit code.
  if (name === 'PostToolUse' && isEdit && !/^Exit code: [1-9]/.test(textAt(payload, 'tool_response')))
    return { ...common, kind: 'edited', input, response };
  if (name === 'PreToolUse' && isEdit) {
    const files =
      tool === 'apply_patch' ? patchedFiles(command) : [textAt(input, 'file_path') || textAt(input, 'notebook_path')];
    return { ...common, kind: 'edit', files: files.filter(Boolean), input };
  }
  if (tool !== 'Bash' && tool !== 'PowerShell') return undefined;
  if (name === 'PreToolUse')
    return { ...common, kind: 'before_command', command, mode: textAt(payload, 'permission_mode') };
  const durationMs = Number(valueAt(payload, 'duration_ms')) || undefined;
  const ran = { ...common, kind: 'command' as const, command, folder: common.cwd, durationMs };
  if (name === 'PostToolUseFailure' && !valueAt(payload, 'is_interrupt'))
    return { ...ran, output: textAt(payload, 'error').replace(/^Exit code \d+\r?\n?/, ''), exit: 'non_zero' };
  if (name !== 'PostToolUse') return undefined;
  const success = /[|;\n]/.test(command) ? 'unknown' : 'zero';
  // Codex gives only the output, for a failure too.
  if (typeof response === 'string') {
    const logged = readLoggedRun(common.transcript, textAt(payload, 'tool_use_id'));
    const exit = logged ? (logged.exitCode === 0 ? success : 'non_zero') : 'unknown';
    return { ...ran, folder: logged?.folder || common.cwd, output: response, exit };
  }
  if (valueAt(response, 'interrupted') || valueAt(response, 'backgroundTaskId') || valueAt(input, 'run_in_background'))
    return undefined;
  const saved = textAt(response, 'persistedOutputPath');
  const stdout = (saved && success === 'unknown' && readSavedOutput(saved)) || textAt(response, 'stdout');
  const output = [stdout, textAt(response, 'stderr')].filter(Boolean).join('\n');
  return { ...ran, output, exit: success };
}

function patchedFiles(patch: string): string[] {
  return [...new Set(splitCodexPatch(patch).flatMap(({ source, target }) => [source, target]))];
}
