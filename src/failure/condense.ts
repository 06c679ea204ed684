/** Output up to this many characters is read whole. */
const WHOLE = 1_000_000;
/** Of longer output, these many characters are kept from its start, from its end, and from around errors in between. */
const KEPT = { head: 100_000, tail: 400_000, middle: 500_000 };
/** Characters kept on either side of a line that reports an error: room for a long stack. */
const MARGIN = 6000;
/** A log may hold any number of different errors. A crash or a failed test must still get its turn, so it goes first. */
const SIGNS = [
  /Traceback \(most|\bpanic(?::|ked)|Exception in thread|Sanitizer: |\bnot ok \d|\bFAIL(?:ED)?\b|\(fail\)|[✖✘✗●]|Node\.js v\d|\berror(?: TS\d+|\[E\d+\])|\d: (?:fatal )?error/g,
  /(?:Error|Exception)\b|\b(?:error|fatal|FATAL|ERROR)\b|[Ff]ail(?:ed|ure)/g,
];
const MOST_SIGNS = 200_000;

/** Very long output, cut down to its start, its end and the passages that report errors. Shorter output is unchanged. */
export function condense(text: string): string {
  if (text.length <= WHOLE) return text;
  const [start, end] = [Math.max(0, text.search(/\S/)), text.trimEnd().length];
  const passages: [from: number, to: number][] = [
    [start, start + KEPT.head],
    [end - KEPT.tail, end],
  ];
  let room = KEPT.middle;
  for (const at of newErrors(text, start + KEPT.head)) {
    if (passages.some(([from, to]) => at - MARGIN / 2 >= from && at + MARGIN / 2 <= to)) continue;
    passages.push([at - MARGIN, at + MARGIN]);
    room -= 2 * MARGIN;
    if (room <= 0) break;
  }
  let [kept, reached] = ['', 0];
  for (const [from, to] of passages.sort(([one], [other]) => one - other)) {
    if (to > reached) kept += (from > reached && kept ? '\n\n' : '') + text.slice(Math.max(from, reached), to);
    reached = Math.max(reached, to);
  }
  return kept.replace(/\n(?:[ \t\r]*\n){4,2000}/g, '\n\n\n\n');
}

/** What a JUnit, TRX or NUnit report holds besides its failures: output, and tests with nothing to report. */
const UNEVENTFUL =
  /<(system-out|system-err|StdOut)>.*?<\/\1>|(?:<(?:testcase|test-case)\s[^<]*?(?:\/>|>\s*<\/test-?case>)\s*|<UnitTestResult\s[^<]*?"Passed"[^<]*?\/>\s*){1,500}/gs;

/** A very long XML report without its passing tests. Any other text is unchanged. */
export function condenseReport(text: string): string {
  return text.length > WHOLE && /^\s{0,100}</.test(text) ? text.replace(UNEVENTFUL, '') : text;
}

/** The offsets of the lines that report an error, leaving out those that differ from an earlier one only in numbers. */
function* newErrors(text: string, from: number): Generator<number> {
  const seen = new Set<string>();
  for (const sign of SIGNS) {
    sign.lastIndex = from;
    for (let count = 0, match = sign.exec(text); match && count < MOST_SIGNS; match = sign.exec(text), count++) {
      const [line = ''] = text.slice(match.index, match.index + 200).split('\n', 1);
      const shape = line.replace(/[\da-f]*\d[\da-f]*/g, '0');
      if (!seen.has(shape)) yield match.index;
      seen.add(shape);
    }
  }
}
