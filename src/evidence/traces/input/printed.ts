import { parseJson } from '../../../system/files.js';
import { plainText } from '../../../system/text.js';
import { type Fields, records } from '../fields.js';

/** An object whose braces stand on lines of their own, a line that is an object, or Java's OTLP JSON behind a logger's prefix. */
const OBJECT = /^\{\n(?:[ \t].*\n)+\}|^\{".*\}$|(?<=OtlpJsonLogging\w+Exporter\W{1,5})\{".*\}$/gm;
const JAVA_SPAN =
  /'(.*)' : ([\da-f]{32}) ([\da-f]{16}) ([A-Z]+) \[tracer: [^\]]*\] (?:AttributesMap\{data=)?\{(.*?)\}(?:, capacity=.*)?$/gm;
const MARKS =
  /^ +traceId: '|^\s+"(?:trace_state|SpanContext)": |"SpanContext":\{|^Activity\.TraceId:|\[tracer: |OtlpJsonLogging/m;

/** Whether a program's output holds spans that an OpenTelemetry console exporter printed. */
export const hasPrintedSpans = (text: string): boolean => MARKS.test(text);

/** The objects among a program's other output. The text of .NET and Java is given the fields that JavaScript prints. */
export function* printedDocuments(output: string): Generator<Fields> {
  const text = plainText(output);
  for (const [object] of text.matchAll(OBJECT)) {
    for (const document of records(parseJson(object) ?? parseJson(inspectedToJson(object))))
      yield 'scopeSpans' in document ? { resourceSpans: [document] } : document;
  }
  for (const activity of text.split(/^(?=Activity\.TraceId:)/m))
    if (activity.startsWith('Activity.TraceId:')) yield readActivity(activity);
  for (const [, name, traceId, id, kind, data = ''] of text.matchAll(JAVA_SPAN)) {
    const attributes = data.split(/, (?=[\w.]+=)/).map((pair) => pair.split(/=(.*)/, 2));
    yield { name, traceId, id, kind, attributes: Object.fromEntries(attributes) };
  }
}

const STRING = /'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`(?:[^`\\\n]|\\.)*`/.source;
const INSPECTED = new RegExp(
  `((?:${STRING})(?: \\+\\n +(?:${STRING}))*)(?:\\.\\.\\. \\d+ more characters?)?|([\\w$]+)(?=: )|\\b(?:undefined|NaN)\\b|\\[(?:Object|Array)[^\\]]*\\]|\\.\\.\\. \\d+ more items?|(?:\\[Object: null prototype\\]|\\b[A-Z]\\w+(?:\\(\\d+\\))?) (?=[[{])`,
  'g',
);
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

/** Turns what Node's `console.dir` prints into JSON: bare keys, three kinds of quotes, and long strings joined by `+`. */
function inspectedToJson(printed: string): string {
  return printed.replace(INSPECTED, (whole, strings: string | undefined, key: string | undefined) => {
    if (key) return `"${key}"`;
    if (!strings) return whole.endsWith(' ') ? '' : 'null';
    const joined = (strings.match(new RegExp(STRING, 'g')) ?? []).map((part) => part.slice(1, -1)).join('');
    return JSON.stringify(joined.replace(/\\(.)/g, (_, character) => ESCAPES[character] ?? character));
  });
}

/** .NET prints a field on each line, and indents attributes under their heading. */
function readActivity(activity: string): Fields {
  const field = (name: string) => new RegExp(`^ *(?:Activity\\.)?${name} ?: +(.*)`, 'm').exec(activity)?.[1]?.trim();
  const section = (heading: RegExp) =>
    activity.split(heading)[1]?.split(/^(?=Activity\.|StatusCode|Instrumentation|Resource)/m)[0] ?? '';
  const attributesIn = (text: string) =>
    Object.fromEntries(text.split(/\n {4,8}(?=[a-z][\w.]*: )/).map((pair) => pair.trim().split(/: (.*)/s, 2)));
  const [hours = 0, minutes = 0, seconds = 0] = field('Duration')?.split(':').map(Number) ?? [];
  const events = section(/^Activity\.Events:/m)
    .split(/^ {4}exception \[.*\]/im)
    .slice(1);
  return {
    traceId: field('TraceId'),
    id: field('SpanId'),
    parentId: field('ParentSpanId'),
    name: field('DisplayName'),
    kind: field('Kind'),
    start_time: field('StartTime'),
    duration: (hours * 3600 + minutes * 60 + seconds) * 1e6,
    attributes: attributesIn(section(/^Activity\.Tags:/m)),
    status: { code: field('StatusCode'), message: field('StatusDescription') ?? field('Error') },
    events: events.map((event) => ({ name: 'exception', attributes: attributesIn(event) })),
    resource: attributesIn(section(/^Resource associated with Activity:/m)),
  };
}
