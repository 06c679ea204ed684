import { STANDING_WORDS } from '../../memory/standing.js';
import type { ListData, ListedRecord } from './data.js';
import { drawRecord } from './draw.js';
import { makeSearch } from './search.js';

const PAGE_SIZE = 50;

/**
 * The list of incidents. The address holds its whole state, as `#q=…&fix=…&only=…&open=…`: every control only changes
 * the address, and the list is drawn from that. So a copied link, a reload and Back all show what was shown.
 */
export function showList({ records, groups }: ListData): void {
  const element = <T extends HTMLElement>(selector: string) => document.querySelector(selector) as T;
  const [list, count, more, all] = [element('#list'), element('#count'), element('#more'), element('#all')];
  const [words, standing] = [element<HTMLInputElement>('input'), element<HTMLSelectElement>('select')];
  const address = () => new URLSearchParams(location.hash.slice(1));
  const search = makeSearch(records, () => address().has('q') && followAddress());
  let found = records;
  let isTyping = false;

  const remember = (name: string, value: string, { replaces = false } = {}) => {
    const state = address();
    if (name !== 'open') state.delete('open');
    if (value) state.set(name, value);
    else state.delete(name);
    history[replaces ? 'replaceState' : 'pushState'](null, '', `#${state}`);
    isTyping = name === 'q';
  };

  const drawMore = (howMany = PAGE_SIZE) => {
    const rows = found.slice(list.children.length, list.children.length + howMany).map((record) => {
      const { row, open } = drawRecord(record);
      if (record.id === address().get('open')) open();
      row.firstChild?.addEventListener('click', (event) => {
        event.preventDefault();
        if (row.open) row.open = false;
        else open();
        if (row.open || record.id === address().get('open')) remember('open', row.open ? record.id : '');
      });
      return row;
    });
    list.append(...rows);
    more.hidden = list.children.length >= found.length;
    const label = groups[address().get('only') ?? '']?.label;
    const shown = found.length === 0 ? 'No incident fits' : `Showing ${list.children.length} of ${found.length}`;
    count.textContent = `${shown}${label ? `: ${label}` : ''}`;
    return rows[0]?.querySelector('summary');
  };

  const draw = () => {
    const state = address();
    const [text, fix, only] = [state.get('q')?.trim() ?? '', state.get('fix'), groups[state.get('only') ?? '']?.ids];
    const members = only && new Set(only);
    found = matching(text).filter((it) => (!fix || it.standing === fix) && (!members || members.has(it.id)));
    const isFiltered = Boolean(text || fix || only);
    document.body.classList.toggle('filtered', isFiltered);
    all.hidden = !isFiltered;
    list.replaceChildren();
    return drawMore(Math.max(PAGE_SIZE, found.findIndex(({ id }) => id === state.get('open')) + 1));
  };

  const matching = (text: string): ListedRecord[] => {
    if (text === '') return records;
    const named = Object.entries(STANDING_WORDS).find((names) => names.includes(text.toLowerCase()))?.[0];
    return [...new Set([...records.filter((record) => record.standing === named), ...search(text)])];
  };

  const followAddress = () => {
    words.value = address().get('q') ?? '';
    standing.value = address().get('fix') ?? '';
    isTyping = false;
    const first = draw();
    const opened = list.querySelector<HTMLElement>('[open] > summary');
    if (opened) opened.scrollIntoView();
    else if (address().has('only')) scrollTo(0, 0);
    (opened ?? (address().has('only') ? first : undefined))?.focus({ preventScroll: true });
  };

  words.addEventListener('input', () => {
    // Back undoes all that was typed, not one letter.
    remember('q', words.value, { replaces: isTyping });
    draw();
  });
  standing.addEventListener('change', () => {
    remember('fix', standing.value);
    draw();
  });
  more.addEventListener('click', () => drawMore()?.focus());
  addEventListener('hashchange', followAddress);
  history.scrollRestoration = 'manual';
  followAddress();
}
