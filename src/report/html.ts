import { plainText } from '../system/text.js';

/** Text that is HTML already. Everything else is escaped on its way into a page. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, at) => part + toSource(values[at])).join(''));
}

/** A heading with its content, or nothing when there is none. */
export function section(title: string, content: Content): Content {
  return toSource(content) !== '' && html`<section><h2>${title}</h2>${content}</section>`;
}

export function table(headings: string[], rows: Content[][]): Content {
  const row = (cells: Content[]) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return (
    rows.length > 0 &&
    html`<table><thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows.map(row)}</tbody></table>`
  );
}

export function bullets(items: string[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

/** Names with their values. One without a value is left out. */
export function facts(pairs: [name: string, value: Content][]): Content {
  const given = pairs.filter(([, value]) => toSource(value) !== '');
  return given.length > 0 && html`<dl>${given.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

/** A bar over part of a track, with `from` and `size` as shares of it. */
export function bar(size: number, tone: Tone, from = 0): Markup {
  return html`<span class="track" aria-hidden="true"><span class="${tone}" style="margin-left:${cssShare(from)};width:${cssShare(size)}"></span></span>`;
}

export type Tone = 'good' | 'fair' | 'bad' | 'plain';

export const badge = (text: string, tone: Tone): Markup => html`<span class="badge ${tone}">${text}</span>`;

export const cssShare = (share: number): string => `${Number((Math.min(1, Math.max(0, share)) * 100).toFixed(1))}%`;

function toSource(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(toSource).join('');
  if (content === false || content === null || content === undefined) return '';
  return plainText(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
