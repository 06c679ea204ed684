import * as z from 'zod/mini';
import { oneLine } from '../system/text.js';
import { HOST_FACTS, type HostName } from './host.js';

const PROBLEM_KINDS = [
  'not_installed',
  'not_logged_in',
  'quota',
  'rate_limited',
  'server_error',
  'no_connection',
  'unknown_model',
  'unknown_session',
  'invalid_reply',
  'timed_out',
  'over_budget',
  'cancelled',
  'failed',
] as const;
export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** Why a step gave no result, and what the user can do about it. */
export const problemSchema = z.object({ kind: z.enum(PROBLEM_KINDS), message: z.string(), remedy: z.string() });
export type Problem = z.infer<typeof problemSchema>;

/** Hosts give most causes only as prose. The first pattern that matches decides. */
const SIGNS: [ProblemKind, RegExp][] = [
  ['over_budget', /error_max_budget_usd/],
  ['unknown_session', /no (?:conversation|rollout|session) found|thread\/resume/i],
  ['quota', /usage limit|hit your .{0,20}limit|quota|credit balance|billing|status 402/i],
  ['not_logged_in', /status:? 40[13]|not logged in|api key|missing environment variable|(?:log|sign) in again/i],
  ['rate_limited', /status:? 429|rate.limit/i],
  ['server_error', /status:? 5\d\d|high demand|overloaded|at capacity/i],
  ['unknown_model', /model.{0,120}(?:not exist|not found|not supported)|(?:unknown|invalid|selected) model/i],
  ['no_connection', /connect|network|error sending request|ENOTFOUND|timed out/i],
];

export function classifyProblem(message: string): ProblemKind {
  return SIGNS.find(([, sign]) => sign.test(message))?.[0] ?? 'failed';
}

export function hostProblem(host: HostName, kind: ProblemKind, detail = ''): Problem {
  const { title, install, login, keyVariables } = HOST_FACTS[host];
  const other = `--host ${host === 'claude' ? 'codex' : 'claude'}`;
  const wording: Record<ProblemKind, [cause: string, remedy: string]> = {
    not_installed: ['could not be started', `Install it with \`${install}\`, or use ${other}.`],
    not_logged_in: [
      'is not logged in, or its key was refused',
      `Run \`${login}\`, or mend or unset ${keyVariables[0]}.`,
    ],
    quota: ['has reached its usage limit', `Wait for the limit to reset, add credit, or use ${other}.`],
    rate_limited: ['is rate limited (429)', `Wait a few minutes, or use ${other}.`],
    server_error: ['keeps getting server errors', `Wait a few minutes, or use ${other}.`],
    no_connection: ['has no connection to its API', 'Check the network, and any proxy or base URL setting.'],
    unknown_model: ['does not know the model', 'Name another with --model.'],
    unknown_session: ['has lost the session', 'Try again.'],
    invalid_reply: ['gave no valid reply', 'Try again, or name a stronger model with --model.'],
    timed_out: ['did not finish in time', 'Allow more with --agent-timeout.'],
    over_budget: ['reached the spending limit', 'Allow more with --max-cost.'],
    cancelled: ['was stopped', 'Try again.'],
    failed: ['failed', `Check that \`${host}\` works by itself and is up to date.`],
  };
  const [cause, remedy] = wording[kind];
  const said = oneLine(detail, 400).replace(/\.$/, '');
  return { kind, message: `${title} ${cause}${said && `: ${said}`}.`, remedy };
}
