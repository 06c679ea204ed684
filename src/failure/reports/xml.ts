export interface Element {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

const TAG = /<(\/?)(?:[\w.-]+:)?([\w.-]+)((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(\/?)>/y;
const ATTRIBUTE = /([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
/** No report nests this deeply, and the readers walk the tree by recursion. */
const DEEPEST = 100;

/**
 * The elements in a text, as the children of a nameless root. Unlike an XML library, this accepts a report that was cut
 * off or printed in the middle of a log, and it is small enough for a hook to load. It expands no custom entities.
 */
export function parseXml(text: string): Element {
  const root: Element = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  for (let at = 0; at < text.length; ) {
    const parent = open.at(-1) ?? root;
    const find = (mark: string, from = at) => (text.indexOf(mark, from) + 1 || text.length + 1) - 1;
    TAG.lastIndex = at;
    const [tag, isClosing, name = '', attributes = '', isEmpty] = TAG.exec(text) ?? [];
    if (tag) {
      at += tag.length;
      if (isClosing) {
        const depth = open.findLastIndex((element) => element.name === name);
        if (depth > 0) open.length = depth;
        continue;
      }
      const element = { name, attributes: readAttributes(attributes), children: [], text: '' };
      parent.children.push(element);
      if (!isEmpty && open.length < DEEPEST) open.push(element);
    } else if (text.startsWith('<![CDATA[', at)) {
      const end = find(']]>');
      parent.text += text.slice(at + '<![CDATA['.length, end);
      at = end + ']]>'.length;
    } else if (text.startsWith('<!--', at)) at = find('-->') + '-->'.length;
    else {
      const end = find('<', at + 1);
      parent.text += decode(text.slice(at, end));
      at = end;
    }
  }
  return root;
}

/** Every element of this name below `element`, in the order of the text. */
export function descendants(element: Element, name: string): Element[] {
  return element.children.flatMap((child) => [...(child.name === name ? [child] : []), ...descendants(child, name)]);
}

function readAttributes(text: string): Element['attributes'] {
  return Object.fromEntries(
    [...text.matchAll(ATTRIBUTE)].map(([, key, double, single]) => [key, decode(double ?? single ?? '')]),
  );
}

function decode(text: string): string {
  return text.replace(/&(?:#x([\da-fA-F]{1,5})|#(\d{1,6})|(lt|gt|amp|quot|apos));/g, (_, hex, decimal, name) =>
    name ? (ENTITIES[name] ?? '') : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)),
  );
}
