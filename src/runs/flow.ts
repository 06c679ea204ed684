import type * as z from 'zod/mini';
import type { HostName } from '../agents/host.js';
import type { Problem } from '../agents/problems.js';
import type { Memory } from '../memory/location.js';
import type { Context, Environment } from '../system/context.js';
import type { Ending } from './events.js';
import type { RunLog } from './log.js';
import type { Replacement } from './replacements.js';
import type { Settings } from './settings.js';
import type { Findings } from './view/types.js';

/** A stored run together with the flow that it follows, which is all that the engine needs. */
export interface Run extends RunLog {
  flow: Flow;
}

/** One way to investigate. To add one, write its folder in `src/flows` and list it in `src/flows/registry.ts`. */
export interface Flow<Input = unknown> {
  /** Its runs are logged under this name, and their ids begin with it. */
  name: string;
  input: z.ZodMiniType<Input>;
  phases: readonly string[];
  /** Whether `resume` may replace the `suite` and `setup` of its input. */
  isCorrectable?: boolean;
  /**
   * Pure, and called afresh whenever the log grows. It asks for its steps in order, fills `run.findings` from their
   * results, and returns nothing where a result is still missing. Every step that it asked for and did not get runs
   * next, all at once. So two tracks are two plain function calls, and each advances at its own pace.
   */
  plan(run: Planner<Input>): Ending | undefined;
  /** Removes what the steps left, such as worktrees. It runs at every ending, and a resumed run must do without them. */
  release?(tools: Tools): Promise<void>;
}

export interface Planner<Input = unknown> {
  id: string;
  /** Where the run was started. */
  cwd: string;
  input: Input;
  /** How often `resume` has corrected the input. A step that checks the input puts this in its id. */
  corrections: number;
  settings: Settings;
  findings: Findings;
  /** The step's result, or nothing yet. If it failed, the run stops once no other step can go on, and `resume` retries it. */
  need<T>(step: Step<T>): T | undefined;
  /** How the step came out, or nothing yet. A failure is final, unless the plan then also calls `need` on that step. */
  attempt<T>(step: Step<T>): StepOutcome<T> | undefined;
}

export type StepOutcome<T> = { host?: HostName; snapshot?: string } & (
  | { ok: true; value: T }
  | { ok: false; value?: undefined; problem: Problem }
);

export type Step<T = unknown> = CodeStep<T> | AgentStep<T> | UserStep<T>;

/** What names a step. Each flow lists its labels in its `ids.ts`. */
export interface StepLabel {
  /** Unique in the run and fit for a file name. Stored runs are replayed by it, so it must never change. */
  id: string;
  /** For people: "Check h1". */
  title: string;
  phase: string;
  lane?: string;
}

/** Makes the labels of one phase. */
export function labelsIn(phase: string) {
  return (id: string, title: string, lane?: string): StepLabel => ({ id, title, phase, lane });
}

/** The id of a step that may be repeated. Its first use has no number. */
export function numbered(id: string, turn: number): string {
  return turn > 1 ? `${id}-${turn}` : id;
}

interface StepBase<T> extends StepLabel {
  /** The result is redacted, logged as JSON, and read back through this. For an agent, see `replyJsonSchema`. */
  result: z.ZodMiniType<T>;
  /** One line for the timeline. By default, the first line of a result that is text. */
  summarize?(result: T): string;
  /** Whether the result is a negative one, such as a rejected fix. */
  isSetback?(result: T): boolean;
}

export interface CodeStep<T> extends StepBase<T> {
  kind: 'code';
  /** Runs again if the driver is killed before its result is logged. What it throws is the step's failure. */
  perform(tools: Tools): Promise<T>;
}

export interface AgentStep<T> extends StepBase<T> {
  kind: 'agent';
  /** Names `ROLE.md` in `agents/` or `prompts/`, whose instructions come before the prompt. */
  role: string;
  /** Complete in itself, even with `continues`, since a session can be lost. */
  prompt(tools: Tools): string;
  access: 'read' | 'edit';
  /** Where a child works; by default, the project's root. It is called before every start of this step. */
  workspace?(tools: Tools): Promise<Workspace>;
  /** The shell commands that an editing agent may run, beside the configured ones. */
  commands?: string[];
  /** What is wrong with a reply that fits the schema, in words for the agent. `folder` is where it worked. */
  objection?(reply: T, folder: string): string | undefined;
  /** The edits that a reply holds. They are made in the workspace before its snapshot is taken. */
  replacements?(reply: T): Replacement[];
  /** The id of an earlier step whose conversation goes on, if it was on the same host. */
  continues?: string;
  /** The preferred host. The run's own host stands in when this one is not installed. */
  host?: HostName;
  /** For `host` only. It wins over the run's settings, which win over the role's front matter. */
  model?: string;
  effort?: string;
  /** Keeps a read-only step from being handed to a subagent of the host. */
  isChild?: boolean;
}

/** The run waits until someone submits a reply. With `z.string()` as its result, any text will do. */
export interface UserStep<T> extends StepBase<T> {
  kind: 'user';
  question: string;
  /** A subagent of this role replies instead, by running the dejabug command whose arguments `question` holds. */
  role?: string;
}

export interface Workspace {
  cwd: string;
  /** This copy of the project's root. */
  root: string;
  /** The folders that the agent may use beside `cwd`. */
  folders: string[];
  /** What the agent is told about this workspace. */
  note?: string;
  /** The commands that an editing agent may run here, beside its step's. */
  commands?: string[];
  env?: Environment;
  /** Turns paths into the user's checkout, in the prompt and the commands, into paths here. */
  relocate?(text: string): string;
  /** Saves what the agent left. Its id is logged together with the reply, so neither exists without the other. */
  snapshot?(): Promise<string>;
}

export interface Tools {
  id: string;
  /** The run's own folder, which stays out of git. */
  folder: string;
  memory: Memory;
  settings: Settings;
  /** Its `cwd` is where the run was started. What goes to `progress` and `warn` is logged. */
  context: Context;
  /** Aborts when the run is cancelled or out of budget. */
  signal: AbortSignal;
}
