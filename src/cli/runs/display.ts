import { renderFrame } from '../../runs/view/live.js';
import { renderStep } from '../../runs/view/text.js';
import type { RunView } from '../../runs/view/types.js';
import type { Terminal } from '../terminal.js';

/** Shows each new view of a run on stderr: redrawn in place on a terminal, and as plain lines otherwise. */
export function makeDisplay(terminal: Terminal, options: { tui?: boolean }): (view: RunView) => void {
  const isLive = process.stderr.isTTY && terminal.context.env.TERM !== 'dumb' && options.tui !== false;
  return isLive ? makeLiveDisplay(terminal) : makePlainDisplay(terminal);
}

function makeLiveDisplay({ context }: Terminal): (view: RunView) => void {
  const { stderr } = process;
  let height = 0;
  return (view) => {
    const screen = { columns: stderr.columns || 80, rows: stderr.rows || 24, hasColour: !context.env.NO_COLOR };
    const lines = [...renderFrame(view, { ...screen, rows: screen.rows - 1 }), ''];
    const up = height > 0 ? `\u001b[${height}A` : '';
    // Wrapping is off while drawing, in case the terminal finds a character wider than we do.
    const body = lines.map((line) => `\u001b[2K${line}\n`).join('');
    stderr.write(`\r${up}\u001b[?7l${body}\u001b[?7h\u001b[J`);
    height = lines.length;
  };
}

function makePlainDisplay({ context }: Terminal): (view: RunView) => void {
  const shown = new Set<string>();
  const once = (key: string, line: string) => {
    if (!shown.has(key)) context.progress(line);
    shown.add(key);
  };
  return (view) => {
    once('run', `Run ${view.run_id}: ${view.title}`);
    for (const step of view.timeline) {
      const line = renderStep(step.status === 'running' ? { ...step, duration_ms: 0, detail: undefined } : step);
      once(`${step.id} ${step.started_at} ${step.status}`, line);
    }
  };
}
