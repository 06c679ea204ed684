import { addTo } from '../system/collections.js';
import { dedent } from './lines.js';

/** Output with one layer of line prefixes taken off. */
interface Layer {
  lines: string[];
  /** The same, without the padding that aligned the text after prefixes of different lengths. */
  unpadded: string[];
  /** The prefix that each of the given lines had, or nothing. */
  prefixes: (string | undefined)[];
  /** The share of the lines with text that had one. */
  share: number;
  /** False for a text so short that nothing can repeat, whose first words were only tried as a prefix. */
  isRepeated: boolean;
}

/** A word with the spaces before it. After a bracket or a bar, text may follow without a space. */
const WORD = /[ \t]{0,40}(?:[>|│]|\[[^\]\n]{0,120}\]:?|\d{1,3}>|[^\s|│]{1,120}[|│]?)/y;
/** How a prefix ends, or else a number or a time. Ordinary words repeat at the start of lines too. */
const CLOSES = /(?:[:|│>\])»›▕┃]|\dZ?|^\s*(?:--?|->))$/;
const TIME = /\d[:.]\d|\d(?:m?s|T\d)\b|\d{4}[-/]\d\d/;
/** The level or the stream of a log line. It changes from line to line within one program's output. */
const LEVEL =
  /\b(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL|OUT|ERR|std(?:out|err)|\d\d[OE]|[VDIWEF])\b|(?<=\[)(?:debug|info|warn|error)(?=\])/g;
/** The place that starts a compiler's message, or a hit of grep, belongs to the text. */
const PLACE = /^\s*[^\s[]*\.[A-Za-z]\w{0,4}[:(]\d/;
/** Plain words are a prefix only if this share of all lines starts with them. */
const MOST_LINES = 0.6;
const MOST_WORDS = 10;
const MOST_STREAMS = { always: 3, perLine: 0.25 };

/**
 * Takes off what a CI service, a task runner, a container, a logger or a quotation puts before each line. A prefix is
 * known by being repeated: lines are grouped by their first word, whatever its digits, and lose the words that the
 * whole group shares. This also strips repeated text such as pytest's `E`, so the caller must judge the result.
 */
export function peel(lines: string[]): Layer | undefined {
  const groups = new Map<string, number[]>();
  let total = 0;
  lines.forEach((line, at) => {
    if (line) total++;
    const word = /^ {0,8}\S/.test(line) ? wordAt(line, 0) : undefined;
    if (word) addTo(groups, shapeOf(word), at);
  });
  const prefixes: Layer['prefixes'] = [];
  let [count, isRepeated] = [0, true];
  for (const members of groups.values()) {
    const group = members.map((at) => lines[at] ?? '');
    // One line repeats nothing, but a time, a bracket or a bar at its start is a prefix by its form.
    const isProven =
      group.length > 1 || /^\s*(?:[[>]|\S+ *[|│] )/.test(group[0] ?? '') || TIME.test(wordAt(group[0] ?? '', 0) ?? '');
    const ends = (isProven || total === 1) && prefixEnds(group, group.length >= Math.max(3, MOST_LINES * total));
    if (!ends) continue;
    // The space after a prefix belongs to it, unless some line has none.
    const isSpaced = group.every((line, place) => !/\S/.test(line.charAt(ends[place] ?? 0)));
    for (const [place, at] of members.entries())
      prefixes[at] = lines[at]?.slice(0, (ends[place] ?? 0) + Number(isSpaced));
    count += members.length;
    isRepeated &&= isProven;
  }
  if (count === 0) return undefined;
  const streams = streamsOf(lines, prefixes);
  return { lines: streams.flat(), unpadded: streams.flatMap(dedent), prefixes, share: count / total, isRepeated };
}

/** Where the shared prefix ends in each line of a group, if they have one. */
function prefixEnds(group: string[], isMostLines: boolean): number[] | undefined {
  let ends = group.map(() => 0);
  let closed: number[] | undefined;
  for (let count = 0; count < MOST_WORDS; count++) {
    const whole = group.map((line, place) => wordAt(line, ends[place] ?? 0));
    // The text may follow the last word of a prefix without a space.
    const [label] = (isMostLines && closed && /^\s*[^\s:]*[^\s\d:]:/.exec(whole[0] ?? '')) || [];
    const isGlued = label && whole.every((word) => word?.startsWith(label)) && new Set(whole).size > 1;
    const words = isGlued ? whole.map(() => label) : whole;
    const [first = ''] = words;
    const shape = shapeOf(first);
    if (!first || words.some((word) => word !== first && (!word || shapeOf(word) !== shape))) break;
    // One place on nearly every line, after a time or a level, is a logger's own.
    if (PLACE.test(first) && !(closed && isMostLines && words.every((word) => word === first))) break;
    // Deep indentation after a whole prefix is the text's own.
    if (closed && /^(?:\s{3}|\s\t)/.test(first) && !CLOSES.test(first)) break;
    ends = ends.map((end, place) => end + (words[place]?.length ?? 0));
    if (CLOSES.test(first) || (isMostLines && !closed)) closed = ends;
    // Two lines often begin alike by chance, so they lose one prefix at a time.
    if (/[|│]$/.test(first) || (closed && group.length <= 2)) break;
  }
  return closed;
}

/** Programs that run at once print in turns. Their lines are sorted apart, and one without a prefix follows the line above. */
function streamsOf(lines: string[], prefixes: Layer['prefixes']): string[][] {
  const names = streamNames(prefixes);
  const streams = new Map<string, string[]>();
  let name = '';
  lines.forEach((line, at) => {
    const prefix = prefixes[at];
    name = names[at] ?? name;
    addTo(streams, name, line.slice(prefix?.length));
  });
  return [...streams.values()];
}

/** Each prefix without its level and time. Numbers name a program too, unless they change too often for that. */
function streamNames(prefixes: Layer['prefixes']): Layer['prefixes'] {
  const names = prefixes.map((prefix) =>
    prefix?.replace(LEVEL, '').replace(/[^\s[\]]+|\s/g, (word) => (TIME.test(word) ? '' : word.trim())),
  );
  const given = names.filter((name) => name !== undefined);
  const isCounter = new Set(given).size > Math.max(MOST_STREAMS.always, given.length * MOST_STREAMS.perLine);
  return isCounter ? names.map((name) => name?.replace(/\d+/g, '')) : names;
}

function wordAt(line: string, from: number): string | undefined {
  WORD.lastIndex = from;
  return WORD.exec(line)?.[0];
}

/** What a word has in common with the one in its place on other lines. */
function shapeOf(word: string): string {
  return word
    .replace(LEVEL, '')
    .replace(/[\da-f]*\d[\da-f]*/g, '0')
    .replace(/\b[a-f]{4,}\b|0(?:\W0)+/g, '0')
    .replace(/\s/g, '');
}
