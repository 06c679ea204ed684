import type { RecordView } from '../../recall/views/record.js';
import { badgesOf, classOf } from '../record-style.js';

export function colourDiff(block: Element): void {
  const kindOf = (line: string) =>
    /^(?:diff |@@|--- |\+\+\+ )/.test(line) ? 'meta' : ({ '+': 'added', '-': 'removed' }[line.charAt(0)] ?? '');
  const lines = (block.textContent ?? '').split('\n').filter((line) => !/^index [\da-f]+\.\./.test(line));
  block.replaceChildren(...lines.map((line) => make('span', kindOf(line), `${line}\n`)));
}

/** A row of the list. Its sections are drawn when it first opens, since a page may hold thousands of patches. */
export function drawRecord(record: RecordView): { row: HTMLDetailsElement; open(): void } {
  // Notes on renamed and rewritten files would bury the list, so they wait inside unless the fix is in doubt.
  const notes = record.notes.map((note) => make('small', 'note', note));
  const [outside, inside] = record.doubts.length > 0 ? [notes, []] : [[], notes];
  const summary = make(
    'summary',
    '',
    make('span', 'title', record.title),
    ...badgesOf(record).flatMap(([text, tone]) => [make('span', `badge ${tone}`, text), ' ']),
    make('small', '', record.about.join(' · ')),
    ...outside,
  );
  const row = make('details', '', summary);
  const open = () => {
    if (row.children.length === 1)
      row.append(make('div', '', make('code', '', record.id), ...inside, ...record.sections.flatMap(drawSection)));
    row.open = true;
  };
  return { row, open };
}

function drawSection([title, text]: RecordView['sections'][number]): Node[] {
  const block = make('pre', classOf(title), text);
  if (block.className === 'diff') colourDiff(block);
  return [make('h3', '', title), block];
}

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string)[]) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}
