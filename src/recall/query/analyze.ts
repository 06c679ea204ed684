import type { Failure } from '../../failure/types.js';
import { titleOf } from '../../memory/standing.js';
import { baseName } from '../index/card.js';
import { pairTerm, type Term, textTerm, VIEW, weigh, wordTerm } from './terms.js';
import { type Word, wordsOf } from './words.js';

export interface AnalyzedText {
  terms: Term[];
  title: string;
  /** The type and message of the error that the text shows. */
  error: string;
  /** The title's words, and those of the error that the text shows. */
  headline: Word[];
  body: Word[];
  /** Whether the text has its own title, with prose below. */
  hasProse: boolean;
  /** How much of it is stack frames, from 0 to 1. */
  stackShare: number;
}

/** How much a word counts, by where it stands. Code, logs and frames count less, since unrelated reports share them. */
const COUNT = { title: 3.5, error: 1.5, place: 1, prose: 1, code: 0.4, frame: 0.5 };
/** How much two neighbouring words count as a pair. Word order tells most in a title. */
const PAIR_COUNT = { title: 2, error: 1 };
/** For the share of a text that is stack frames, one frame counts as this many words. */
const WORDS_PER_FRAME = 2;
/** How many characters are read from each end of a long text. */
const TEXT_END = 6000;
/** With this many words of prose under its title, a text is about more than the error that it quotes. */
const PROSE_WORDS = 20;
/** A tool's advice is a sentence or two, and its status lines are short. A story has more. */
const STORY = { words: 30, sentenceWords: 9 };
/** Reports put what matters first. The weight of a frame, a word and a pair has halved this many frames or words in. */
const HALF_AT = { frames: 5, words: 300, pairs: 30 };

/** The terms of a symptom or a query. `failure` is the one that the text shows. */
export function analyze(text: string, failure?: Failure): AnalyzedText {
  const bounded = text.length > 2 * TEXT_END ? `${text.slice(0, TEXT_END)}\n${text.slice(-TEXT_END)}` : text;
  const opening = titleOf(bounded).slice(0, 300);
  const error = failure ? `${failure.error_type ?? ''} ${titleOf(failure.message).slice(0, 200)}`.trim() : '';
  const isOutput = error !== '' && opensAsOutput(opening);
  const title = isOutput ? error : opening;
  const lines = (isOutput ? bounded : bounded.slice(bounded.indexOf(title) + title.length)).split('\n');

  const bag = new Bag();
  const headline = bag.addLine(title, COUNT.title, PAIR_COUNT.title);
  bag.addGrams(headline);

  const body: Word[] = [];
  let [depth, frames, proseWords] = [0, 0, 0];
  for (const line of lines.filter((line) => /\w|[^\0-\x7f]/.test(line))) {
    const name = FRAME.exec(line)?.[1];
    if (name !== undefined && /\(|:\d|0x|", line /.test(line)) {
      frames++;
      if (/node:|node_modules|site-packages/.test(line)) continue;
      bag.addLine(line.replace(ADDRESS, ' '), COUNT.frame / (1 + depth / HALF_AT.frames));
      if (depth++ < HALF_AT.frames && !name.includes('/'))
        bag.addLine(name.split('.').slice(-2).join(' '), COUNT.frame);
    } else {
      depth = 0;
      const isProse = !isOutput && isSentence(line);
      const count = isProse || ERROR_LINE.test(line) ? COUNT.prose : COUNT.code;
      const words = bag.addLine(
        line.replace(ADDRESS, ' '),
        count / (1 + body.length / HALF_AT.words),
        1 / (1 + body.length / HALF_AT.pairs),
      );
      body.push(...words);
      if (isProse) proseWords += words.length;
    }
  }
  const hasOwnTitle = !lines[1]?.trim() && !(error && title.replace(':', '').startsWith(error));
  const hasProse = hasOwnTitle && proseWords >= PROSE_WORDS;
  // When no person's report surrounds the failure, its error and location are the subject of the text.
  if (failure && !hasProse) {
    if (!title.includes(error.slice(-40))) headline.push(...bag.addLine(error, COUNT.error, PAIR_COUNT.error));
    for (const place of placesOf(failure)) bag.addLine(place.slice(0, 200), COUNT.place);
  }
  return {
    terms: weigh(bag.counts, body.length),
    title,
    error,
    headline,
    body,
    hasProse,
    stackShare: frames / (frames + (body.length + 1) / WORDS_PER_FRAME),
  };
}

/** Whether a tool printed the first line of a text, and that line says nothing of the error. */
export const opensAsOutput = (text: string): boolean => TOOL_OPENING.test(titleOf(text.slice(0, TEXT_END)));

/**
 * Whether a person tells a story around the failure. A wrong yes would cost real output its KNOWN_FIX, so only long,
 * unindented sentences count, and none that is part of the error.
 */
export function tellsStory(text: string, failure?: Failure): boolean {
  const [, gap, ...lines] = text.slice(0, TEXT_END).split('\n');
  if (gap?.trim() || opensAsOutput(text)) return false;
  const counts = lines
    .filter((line) => /^[^\s[]/.test(line) && isSentence(line) && !failure?.message.includes(line.slice(-40)))
    .map((line) => line.split(' ').length);
  return counts.reduce((sum, count) => sum + (count >= STORY.sentenceWords ? count : 0), 0) >= STORY.words;
}

function placesOf({ frames, failing_tests }: Failure): string[] {
  const own = frames.filter((frame) => frame.in_project).slice(0, 2);
  return [...own.map((frame) => `${frame.function ?? ''} ${baseName(frame.file)}`), ...failing_tests.slice(0, 1)];
}

const TOOL_OPENING =
  /^(?:\S+$|[>$#=_✔✓✖▶-]|\W*(?:Traceback|Exception Group|RUN|FAIL|PASS|TAP version|Compiling|running \d|PHPUnit)\b)/;
const FRAME =
  /^\s{0,40}(?:at |#\d+\s+(?:0x\w+ in )?|\d+:?\s+(?:\S+\s+)?0x\w+ (?:- )?|File ".{0,300}", line \d+, in )(?:async |new )?([\w$.:<>/?*]*)/;
const ADDRESS = /\b0x[0-9a-f]{9,}\b|\b0x[0-9a-f]{8}(?= in )/g;
const JOINED = /\b\w{1,60}[.:#-](?=(\w{1,60}))/g;

const ERROR_LINE = /(?:Exception|Error)\b|\berror\b.{0,12}:|\b(?:ERROR|FATAL)\b|panicked|[Aa]ssertion/;

function isSentence(line: string): boolean {
  const pieces = line.trim().split(/\s+/);
  const plain = pieces.filter((piece) => /^[A-Za-z][a-z']*[,.]?$|[^\0-\x7f]{2}/.test(piece));
  return plain.length * 2 >= pieces.length && !/[;{]$/.test(pieces.at(-1) ?? '');
}

/** Counts how often each term occurs in a text. */
class Bag {
  readonly counts = new Map<number, number>();

  /** Counts a line's words, its joined names such as `cart.js`, and each two words that follow each other. */
  addLine(line: string, count: number, pairCount = 0): Word[] {
    const words = wordsOf(line);
    let last: number | undefined;
    for (const word of words) {
      const term = wordTerm(VIEW.word, word);
      this.add(term, count);
      if (word.isCompound || pairCount === 0) continue;
      if (last !== undefined) this.add(pairTerm(last, term), pairCount);
      last = term;
    }
    for (const [left, right] of /\w[.:#-]\w/.test(line) ? line.matchAll(JOINED) : [])
      this.add(textTerm(VIEW.word, (left + right).toLowerCase()), count);
    return words;
  }

  addGrams(words: Word[]): void {
    for (const word of words.filter(({ isCompound }) => !isCompound)) {
      const marked = `^${word.text}$`;
      for (let at = 0; at + 4 <= marked.length; at++)
        this.add(textTerm(VIEW.gram, marked.slice(at, at + 4), word.isCommon), 1);
    }
  }

  private add(term: number, count: number): void {
    this.counts.set(term, (this.counts.get(term) ?? 0) + count);
  }
}
