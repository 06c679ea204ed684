import { oneLine } from '../../system/text.js';
import { formatDuration, formatUsage, inWords, MARKS, markedStatus } from './format.js';
import type { HypothesisView, LaneView, RunView, StepView } from './types.js';

export interface Screen {
  columns: number;
  rows: number;
  hasColour: boolean;
}

/** Text that has one style. */
type Span = [text: string, style?: keyof typeof STYLES];

/** One picture of a run, as lines that fit the screen: redrawing in place depends on none wrapping or scrolling away. */
export function renderFrame(view: RunView, screen: Screen): string[] {
  const width = Math.max(20, screen.columns - 1);
  const spinner = SPINNER[Math.floor(view.elapsed_ms / 150) % SPINNER.length] ?? '';
  const mark = (status: keyof typeof MARKS): Span => [
    `${status === 'running' ? spinner : MARKS[status]} `,
    STATUS_STYLES[status] ?? 'dim',
  ];
  const stepLine = (step: StepView): Span[] => [
    mark(markedStatus(step)),
    [clean(step.title)],
    [` ${step.by === 'code' ? '' : `${step.by} `}${formatDuration(step.duration_ms)}`, 'dim'],
    [step.detail ? `  ${clean(step.detail)}` : '', step.status === 'failed' ? 'red' : 'dim'],
  ];
  const hypothesisLine = ({ id, text, verdict }: HypothesisView): Span[] => [
    mark(verdict ?? 'pending'),
    [`${clean(id)} `, 'bold'],
    [clean(text), verdict === 'refuted' ? 'dim' : undefined],
  ];
  const draw = (spans: Span[], room = width) => paint(cutToWidth(spans, room), screen.hasColour);

  const head = [
    draw([[`dejabug ${view.flow} `, 'bold'], [clean(view.title)]]),
    draw(
      view.phases.flatMap(({ name, status }) => [
        mark(status),
        [`${name}  `, status === 'pending' ? 'dim' : undefined],
      ]),
    ),
  ];
  const foot = draw([
    [inWords(view.status), 'bold'],
    [`  ${formatDuration(view.elapsed_ms)}  ${formatUsage(view)}  ${view.run_id}`, 'dim'],
  ]);
  const room = Math.max(2, screen.rows - head.length - 5);
  const hypotheses = view.hypotheses.slice(0, Math.floor(room / 3)).map((item) => draw(hypothesisLine(item)));

  const lanes = parallelLanes(view, width);
  const laneWidth = Math.floor((width - GAP.length * (lanes.length - 1)) / lanes.length);
  const columns = lanes.map((lane): Span[][] => [
    [
      [`${clean(lane.title)} `, 'bold'],
      [clean(inWords(lane.status)), 'cyan'],
    ],
    ...view.timeline
      .filter((step) => step.lane === lane.id)
      .slice(-Math.max(1, Math.floor(room / 3)))
      .map(stepLine),
  ]);
  const beside = Array.from({ length: Math.max(0, ...columns.map((column) => column.length)) }, (_, row) =>
    columns.map((column) => draw([...(column[row] ?? []), [' '.repeat(laneWidth)]], laneWidth)).join(GAP),
  );
  const steps = view.timeline
    .filter((step) => !lanes.some(({ id }) => id === step.lane))
    .slice(-Math.max(1, room - hypotheses.length - beside.length - 1))
    .map((step) => draw(stepLine(step)));

  const parts = [head, steps, beside, hypotheses, [foot]].filter((lines) => lines.length > 0);
  return parts.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines)).slice(-Math.max(1, screen.rows - 1));
}

/** In fewer columns, a step's title and duration do not fit. */
const NARROWEST_LANE = 30;
const GAP = ' │ ';
const SPINNER = [...'⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'];
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const STATUS_STYLES: Partial<Record<keyof typeof MARKS, Span[1]>> = {
  running: 'cyan',
  waiting: 'yellow',
  stopped: 'yellow',
  inconclusive: 'yellow',
  done: 'green',
  supported: 'green',
  failed: 'red',
  refuted: 'red',
};

const clean = (text: string) => oneLine(text, 400);

/** Lanes stand side by side where they ran at the same time and there is room. */
function parallelLanes({ lanes, timeline }: RunView, width: number): LaneView[] {
  const [first, second] = lanes.map(({ id }) => timeline.filter(({ lane }) => lane === id));
  const firstEnd = Math.max(...(first ?? []).map((step) => step.started_at + step.duration_ms));
  const didOverlap = second?.some((step) => step.started_at < firstEnd);
  return didOverlap && width / lanes.length >= NARROWEST_LANE ? lanes : [];
}

function cutToWidth(spans: Span[], width: number): Span[] {
  let left = width;
  return spans.map(([text, style]) => {
    let kept = '';
    for (const character of text) {
      const cells = /[\u1100-\u115f\u2e80-\ud7ff\uff00-\uff60\p{Emoji_Presentation}]/u.test(character) ? 2 : 1;
      if (cells > left || (left === 1 && character !== ' ')) {
        kept += '…'.repeat(Math.min(1, left));
        left = 0;
        break;
      }
      kept += character;
      left -= cells;
    }
    return [kept, style];
  });
}

function paint(spans: Span[], hasColour: boolean): string {
  return spans
    .map(([text, style]) => (hasColour && style && text ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text))
    .join('');
}
