import { renderSuspects, type Suspect } from '../evidence/suspects.js';
import { quoteForShell } from '../system/context.js';
import { estimateTokens, fileAndLine, firstNames, oneLine, plural, prefixLines } from '../system/text.js';
import { cut, cutToDifference, renderDifference, renderVariables } from './render-values.js';
import type { Call, LogpointValues, SeenFrame, SuspectFunction, Thrown, Variables, WhyResult } from './types.js';

/** How much is shown: the characters of one value, and how many suspects, calls of each, frames and hits. */
interface Room {
  value: number;
  suspects: number;
  calls: number;
  frames: number;
  hits: number;
}

/** The first that fits in `TOKEN_BUDGET` is used. */
const ROOMS: [Room, ...Room[]] = [
  { value: 300, suspects: 5, calls: 3, frames: 5, hits: 20 },
  { value: 160, suspects: 5, calls: 2, frames: 4, hits: 12 },
  { value: 110, suspects: 5, calls: 1, frames: 3, hits: 10 },
  { value: 70, suspects: 4, calls: 1, frames: 2, hits: 8 },
  { value: 45, suspects: 3, calls: 1, frames: 1, hits: 6 },
];
const TOKEN_BUDGET = 650;
/** The room of a later suspect's values, beside the first one's. */
const LATER_SHARE = 0.6;
/** Such as `break;` or `return this;`, which say nothing without the line before. */
const BARE_LINE = /^(?:break|continue|return)\b.{0,8}$/;
const SOURCE_LIMIT = 120;
const MOST_CHANGES = 4;
const DIFF_LIMIT = 1200;

/** The answer as text for a person or a model. With `cli`, it ends by saying how to get more. */
export function renderWhy(result: WhyResult, cli?: string): string {
  const texts = ROOMS.map((room) => renderIn(result, room, cli));
  return texts.find((text) => estimateTokens(text) <= TOKEN_BUDGET) ?? texts.at(-1) ?? '';
}

/** Only what the logpoints showed, at the fullest length. */
export function renderValues(values: LogpointValues[]): string {
  return values.map((logpoint) => renderLogpoint(logpoint, ROOMS[0])).join('\n');
}

/** One call, or some variables, with as much of each value as any answer shows. */
export const describeCall = (call: Call): string => renderCall(call, ROOMS[0]);
export const describeVariables = (variables?: Variables): string => renderVariables(variables, ROOMS[0].value);

function renderIn(result: WhyResult, room: Room, cli: string | undefined): string {
  const {
    status,
    summary,
    error,
    hang,
    thrown,
    values,
    suspects,
    leads = [],
    changes,
    diffs,
    reproduce,
    notes,
  } = result;
  const others = result.failing_tests
    .filter((name) => name !== result.test?.name)
    .map((name) => `"${oneLine(name, 80)}"`);
  const [fatal, caught] = [false, true].map((wasCaught) => thrown.find(({ was_caught }) => was_caught === wasCaught));
  const frames = hang?.frames ?? (fatal?.frames.length ? fatal.frames : error?.frames) ?? [];
  // Whoever sets a logpoint has read the rest already.
  const isBrief = values.length > 0;
  const shown = isBrief ? [] : suspects.slice(0, room.suspects);
  const named = suspects.slice(shown.length, ROOMS[0].suspects).map((one) => `${one.function} ${one.file}:${one.line}`);
  const sections = [
    [
      `${isUnexplained(result) ? 'NO_VALUES' : status.toUpperCase()}: ${summary}`,
      reproduce && `Reproduce: ${reproduce}`,
      others.length > 0 && `Also failing: ${firstNames(others, 2)}`,
    ],
    [
      hang
        ? `It was ${hang.state === 'running' ? `still running after ${hang.after_seconds} s` : 'still waiting for what it began'} here:`
        : error && renderError(error, fatal, room),
      ...frames.slice(0, isBrief ? 0 : room.frames).map((frame) => renderFrame(frame, room)),
      caught && !isBrief && renderCaught(caught, room),
    ],
    ...values.map((logpoint) => [renderLogpoint(logpoint, room)]),
    [
      shown.length > 0 && 'Suspects, likeliest first:',
      ...shown.map((one, at) => renderSuspect(one, at, room)),
      named.length > 0 && `${isBrief ? 'Suspects' : 'Then'}: ${named.join(', ')}`,
      leads.length > 0 &&
        `Look first at: ${leads.map(({ file, line, why }) => `${fileAndLine(file, line)} (${why})`).join(', ')}`,
    ],
    changes.length > 0
      ? [
          'Suspect changes:',
          renderSuspects(changes.slice(0, MOST_CHANGES) as Suspect[]),
          diffs && cut(diffs, Math.min(DIFF_LIMIT, room.value * 10)),
        ]
      : [],
    [...notes.map((note) => `Note: ${note}`), cli && renderNextStep(result, cli)],
  ];
  return sections
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

/** The status says that the command fails for certain, which it can without any function or value having been seen. */
function isUnexplained({ status, suspects, thrown, values, hang }: WhyResult): boolean {
  return status === 'explained' && suspects.length + thrown.length + values.length === 0 && !hang;
}

/** Below its first line, the message of a comparison is a diff, for which the two values stand. */
function renderError({ type, message }: NonNullable<WhyResult['error']>, thrown: Thrown | undefined, room: Room) {
  const { actual, expected } = thrown ?? {};
  const text = actual && expected ? message.split('\n', 1)[0] : message;
  return [
    oneLine([type, text].filter(Boolean).join(': '), room.value * 2),
    actual && `  actual: ${cut(actual, room.value * 5)}`,
    expected && `  expected: ${cut(expected, room.value * 2)}`,
    actual && expected && renderDifference(actual, expected),
  ]
    .filter(Boolean)
    .join('\n');
}

function renderFrame({ file, line, function: name, source, locals }: SeenFrame, room: Room): string {
  const variables = renderVariables(locals, room.value, { source });
  return `  at ${name ? `${name} ` : ''}${file}:${line} | ${oneLine(source, SOURCE_LIMIT)}${variables && `\n     ${variables}`}`;
}

function renderCaught({ error, frames: [frame] }: Thrown, room: Room): string {
  return `Thrown and caught before that: ${oneLine(error, room.value)}${frame ? `\n${renderFrame(frame, room)}` : ''}`;
}

function renderSuspect(suspect: SuspectFunction, position: number, room: Room): string {
  const { function: name, file, start_line, end_line, context = [], reasons, calls, call_count = 0 } = suspect;
  const isLeading = position < room.calls;
  const lines = [...(isLeading ? context : BARE_LINE.test(suspect.source) ? context.slice(-1) : []), suspect];
  const failing = calls.filter(({ test }) => test === 'failing').slice(0, position === 0 ? room.calls : 1);
  const passing = calls.filter(({ test }) => test === 'passing' && failing.length > 0 && isLeading);
  const ownRoom = position === 0 ? room : { ...room, value: room.value * LATER_SHARE };
  const facts = [...reasons, ...(call_count > 1 && failing.length > 0 ? [plural(call_count, 'call')] : [])].join('; ');
  return [
    `${position + 1}. ${name} ${file}:${start_line}${end_line > start_line ? `-${end_line}` : ''}${facts && ` (${facts})`}`,
    ...lines.map(({ line, source }) => `   ${line} | ${oneLine(source, SOURCE_LIMIT)}`),
    ...[...failing, ...passing].map(
      (call) => `   ${renderCall(call, ownRoom, call.test === 'failing' ? passing[0] : failing[0])}`,
    ),
  ].join('\n');
}

/** `other` is the call that is shown beside it, so that long values are cut where the two differ. */
function renderCall(
  { test, arguments: given, returned, threw, changed, line }: Call,
  room: Room,
  other?: Call,
): string {
  const ending = threw
    ? `threw ${oneLine(threw, room.value)}`
    : returned
      ? `returned ${cutToDifference(returned, room.value, other?.returned)}`
      : 'had not returned';
  const effect = changed ? `, and left ${renderVariables(changed, room.value, { versus: given })}` : '';
  return `in ${test} test: (${renderVariables(given, room.value, { versus: other?.arguments })}) ${ending}${line ? ` at line ${line}` : ''}${effect}`;
}

function renderLogpoint({ file, line, source, expression, note, hits, has_more }: LogpointValues, room: Room): string {
  const texts = hits.map(({ value, error, locals }) =>
    cut(value ?? error ?? (renderVariables(locals, room.value, { source }) || 'no locals'), room.value * 4),
  );
  const lines = texts.map((text, at) => `#${at + 1} ${text}`);
  const half = room.hits / 2;
  if (lines.length > room.hits) lines.splice(half, lines.length - room.hits, `… ${lines.length - room.hits} more`);
  const count =
    hits.length > 0 && `${expression ?? 'locals'}, ${has_more ? 'the first ' : ''}${plural(hits.length, 'hit')}:`;
  return `${file}:${line} | ${oneLine(source, SOURCE_LIMIT)}\n${prefixLines('  ', [note, count, ...lines].filter(Boolean).join('\n'))}`;
}

function renderNextStep({ status, suspects: [first], leads, values }: WhyResult, cli: string): string | undefined {
  // Only a failure that the observer did not reach has leads, and no logpoint would work there.
  if (leads) return `If it passed at some commit: ${cli} suspects --cmd … --good REVISION`;
  if (values.length > 0) return undefined;
  if (status === 'passes')
    return 'If it fails rarely, add --runs 50. It ran in a clean copy, without the files that git ignores.';
  if (!first) return undefined;
  const logpoint = quoteForShell(`${first.file}:${first.line}=EXPRESSION`);
  return `More: add --at ${logpoint} for a value there (or without = for the locals), --test NAME for another test, --json for all.`;
}
