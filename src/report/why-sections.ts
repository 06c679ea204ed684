import { plural } from '../system/text.js';
import { describeCall, describeVariables } from '../why/render.js';
import type { LogpointValues, SeenFrame, SourceLine, SuspectFunction, WhyResult } from '../why/types.js';
import { bullets, type Content, facts, html, section } from './html.js';

/** The lines of source files as the failing run saw them, by path. A file may be missing. */
export type Sources = Map<string, string[]>;

/** Values that were seen at a line. */
type Remark = { line: number; text: string; tone: 'bad' | 'good' | 'fair' };

export const SHOWN_SUSPECTS = 5;
/** In a longer function, only this many lines are shown on each side of a line that has values. */
const LONG_FUNCTION = { lines: 30, around: 4 };

/** What `why` observed in the failing test, with each value beside the line where it was seen. */
export function renderWhySections(why: WhyResult, sources: Sources): Content {
  const { summary, error, hang, polluters, reproduce, suspects, values } = why;
  const fatal = why.thrown.find(({ was_caught }) => !was_caught);
  const frames = hang?.frames ?? (fatal?.frames.length ? fatal.frames : error?.frames) ?? [];
  const code = (text: string | undefined) => text && html`<code>${text}</code>`;
  return [
    section('Observed in the failing run', [
      facts([
        ['Seen', summary],
        ['Actual', code(fatal?.actual)],
        ['Expected', code(fatal?.expected)],
        ['Fails after', polluters.join('\n')],
        ['Reproduce', code(reproduce)],
      ]),
      frames.filter(({ locals }) => describeVariables(locals)).map(renderFrame),
      values.map(renderLogpoint),
      bullets(why.notes),
    ]),
    section(
      'Suspects, likeliest first',
      suspects.slice(0, SHOWN_SUSPECTS).map((suspect) => renderSuspect(suspect, sources.get(suspect.file))),
    ),
  ];
}

function renderFrame(frame: SeenFrame): Content {
  return renderLine(frame, frame.function, [describeVariables(frame.locals)]);
}

function renderLogpoint(logpoint: LogpointValues): Content {
  const hits = logpoint.hits.map(({ value, error, locals }) => value ?? error ?? describeVariables(locals));
  return renderLine(logpoint, logpoint.expression, [...hits, ...(logpoint.note ? [logpoint.note] : [])]);
}

function renderLine({ file, line, source }: SourceLine, name: string | null, texts: string[]): Content {
  const remarks = texts.map((text): Remark => ({ line, text, tone: 'fair' }));
  return html`<h3>${name} <small>${file}:${line}</small></h3>${renderListing([[line, source]], remarks)}`;
}

function renderSuspect(suspect: SuspectFunction, text: string[] | undefined): Content {
  const { file, start_line, end_line, line, source, calls, reasons, call_count } = suspect;
  const remarks = calls.map(
    (call): Remark => ({
      line: text ? (call.line ?? start_line) : line,
      text: describeCall({ ...call, line: text ? undefined : call.line }),
      tone: call.test === 'failing' ? 'bad' : 'good',
    }),
  );
  const marked = [line, ...remarks.map((remark) => remark.line)];
  const isShown = (number: number) =>
    end_line - start_line < LONG_FUNCTION.lines ||
    number === start_line ||
    marked.some((other) => Math.abs(other - number) <= LONG_FUNCTION.around);
  const lines = text
    ?.map((code, at): [number, string] => [at + 1, code])
    .filter(([number]) => marked.includes(number) || (number >= start_line && number <= end_line && isShown(number)));
  const about = [...reasons, ...(call_count ? [`${plural(call_count, 'call')} in the failing test`] : [])];
  return html`<article><h3>${suspect.function} <small>${file}:${start_line}-${end_line}</small></h3><small>${about.join(' · ')}</small>
${renderListing(lines ?? [[line, source]], remarks, line)}</article>`;
}

function renderListing(lines: [number, string][], remarks: Remark[], suspectLine?: number): Content {
  const rows = lines.map(([number, code], at) => {
    const beside = remarks.filter(({ line }) => line === number);
    const classes = [number === suspectLine && 'suspect ', at > 0 && lines[at - 1]?.[0] !== number - 1 && 'gap'];
    return html`<div class="${classes}"><small>${number}</small><code>${code}</code><span>${beside.map(({ text, tone }) => html`<code class="${tone}">${text}</code>`)}</span></div>`;
  });
  return html`<div class="listing">${rows}</div>`;
}
