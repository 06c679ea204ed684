import { getNodeValue, type Node } from 'jsonc-parser';
import { parseJsonc } from '../system/config.js';
import { DejabugError } from '../system/errors.js';
import {
  addRoot,
  appendEntry,
  insideOf,
  isBlank,
  memberOf,
  parseNodes,
  removeEntry,
  replaceInside,
} from './json-edit.js';
import { COPY } from './layout.js';

/** Matcher groups by event, as `hooks` in a settings file has them. */
export type Hooks = Record<string, unknown[]>;

/**
 * The objects and arrays that were empty (the white space inside them) or missing (null) before our hooks went in.
 * The keys are `/`, `/hooks` and `/hooks/<event>`.
 */
type Containers = Record<string, string | null>;

/** Throws, naming the line at fault, unless hooks can be added to this text. */
export function checkSettings(text: string, file: string): void {
  const hasOnlyComments = isBlank(text.replace(/\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g, ''));
  if (!hasOnlyComments) parseJsonc(text, file);
  const expectType = (node: Node | undefined, type: string, name: string) => {
    if (!node || node.type === type) return;
    const line = text.slice(0, node.offset).split('\n').length;
    throw new DejabugError(`${file}: ${name} on line ${line} is not an ${type}.`, 'Mend that line and try again.');
  };
  expectType(parseNodes(text), 'object', 'the value');
  expectType(find(text, '/hooks'), 'object', '"hooks"');
  for (const [event, groups] of eventsIn(text)) expectType(groups, 'array', `"${event}"`);
}

/** Makes `hooks` our only hooks. `known` is what earlier installs found. */
export function setHooks(original: string, hooks: Hooks, known: Containers): { text: string; containers: Containers } {
  const containers = { ...known };
  if (describe(installedHooks(original)) === describe(hooks)) return { text: original, containers };
  let text = removeHooks(original, known);
  const isNew = new Set<string>();
  if (!find(text, '/')) {
    isNew.add('/');
    text = addRoot(text);
  }
  const append = (place: string, entry: { key?: string; value: unknown }) => {
    const container = find(text, place);
    if (!container) throw new Error(`The settings have no ${place}`);
    const inside = insideOf(text, container);
    if (isBlank(inside)) containers[place] = isNew.has(place) ? null : inside;
    text = appendEntry(text, container, entry);
  };
  if (!find(text, '/hooks')) {
    isNew.add('/hooks');
    append('/', { key: 'hooks', value: {} });
  }
  for (const [event, groups] of Object.entries(hooks)) {
    const place = `/hooks/${event}`;
    if (!find(text, place)) {
      isNew.add(place);
      append('/hooks', { key: event, value: [] });
    }
    for (const value of groups) append(place, { value });
  }
  return { text, containers };
}

/** Takes out our hooks, and puts back what was around them where the user has added nothing there. */
export function removeHooks(original: string, containers: Containers): string {
  let text = original;
  for (let entry = firstOwnEntry(text); entry; entry = firstOwnEntry(text)) text = removeEntry(text, entry);
  if (text === original) return text;
  for (const [place, inside] of Object.entries(containers).sort(([a], [b]) => b.length - a.length)) {
    const container = find(text, place);
    if (!container?.children || !isBlank(insideOf(text, container))) continue;
    text = inside === null ? removeEntry(text, container) : replaceInside(text, container, inside);
  }
  return text;
}

/** The matcher groups that run our copy, without any hook that the user has put beside ours. */
export function installedHooks(text: string): Hooks {
  const events = eventsIn(text).map(([event, groups]) => {
    const own = (groups.children ?? []).filter((group) => hooksOf(group).some(isOwn));
    return [
      event,
      own.map((group) => ({ ...getNodeValue(group), hooks: hooksOf(group).filter(isOwn).map(getNodeValue) })),
    ] as const;
  });
  return Object.fromEntries(events.filter(([, groups]) => groups.length > 0));
}

function firstOwnEntry(text: string): Node | undefined {
  const groups = eventsIn(text).flatMap(([, groups]) => groups.children ?? []);
  const group = groups.find((candidate) => hooksOf(candidate).some(isOwn));
  return group && (hooksOf(group).every(isOwn) ? group : hooksOf(group).find(isOwn));
}

function isOwn(hook: Node): boolean {
  return new RegExp(`^node "[^"]*/${COPY}/dist/hook\\.js"$`).test(memberOf(hook, 'command')?.value);
}

function hooksOf(group: Node): Node[] {
  return memberOf(group, 'hooks')?.children ?? [];
}

function eventsIn(text: string): [string, Node][] {
  const properties = find(text, '/hooks')?.children ?? [];
  return properties.flatMap(({ children: [key, value] = [] }) => (key && value ? [[key.value, value]] : []));
}

function find(text: string, place: string): Node | undefined {
  return place.split('/').filter(Boolean).reduce(memberOf, parseNodes(text));
}

/** The same for equal hooks, however a tool has ordered their keys. */
function describe(hooks: Hooks): string {
  return JSON.stringify(hooks, (_key, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
