import { redact } from '../system/redact.js';

/** The message of a failing test whose error the output does not show. */
export const NO_MESSAGE = 'test failed';

export const TROUBLE =
  /\b(?:errors?|fail(?:ed|ure|s)?|fatal|cannot|can't|could not|couldn't|unable|denied|refused|invalid|not found|no such|no rule|missing|mismatch|illegal|unknown|unexpected|timed out)\b/i;

/** Lines that come with a failure and do not say what it is. */
export const EPILOGUE =
  /^\s*(?:npm (?:error|ERR!|warn|notice)|ELIFECYCLE|g?make(?:\[\d+\])?: (?:\*\*\* \[|Leaving)|(?:error )?Command failed|exit (?:code|status)|warning\b|hint:|at |Node\.js v)|\b(?:0|no) (?:errors?|fail)|\d: warning: /i;

/** A file and a line, anywhere in a line of text. */
export const LOCATION =
  /(?<![^\s('"[])((?:[A-Za-z]:)?[\w./\\@-]{1,200}\.[A-Za-z]\w{0,5})(?::|\(|:? line |"?, line )(\d+)/;

/** Words that say that something failed, and nothing about what. */
const STOCK_WORDS = new Set(
  `a an the with in of to be is was non zero command process script test tests build job task run exit exited code status
  signal fail failed failure error errors fatal unknown unexpected occurred something went wrong internal server assert
  assertion expected true false timed out timeout after killed aborted terminated segmentation fault core dumped npm make
  all elifecycle completed ms seconds problem problems ran passed skipped assertions failures cases`.split(/\s+/),
);

/** A tool's report that another program has failed. That program printed the cause, somewhere else in the output. */
const PASSES_ON =
  /\b(?:command|(?:sub)?process|task|script|build|step|job|tests?|compilation|execution)\b.{0,200}\b(?:fail|exit|non-zero|abort|terminated|could not|did not)|\bexit(?:ed with)? (?:code|status)|\bsee (?:above|the log|log)|\bfailed\.?$/i;

/** Whether the first line of a message would read the same for many bugs. */
export function isStockLine(line: string): boolean {
  return countTellingWords(line) === 0 || PASSES_ON.test(line);
}

/** Whether a text only says that something failed, as a package manager's closing lines do. */
export function isOnlyStock(text: string): boolean {
  return text.split('\n').every((line) => countTellingWords(line) === 0 || EPILOGUE.test(line));
}

/** How many words of a masked message say something about the bug. */
export function countTellingWords(message: string): number {
  const words = message.toLowerCase().match(/[a-z_]{2,}|[\u00c0-\u1fff\u2e80-\ud7ff]{1,2}/g) ?? [];
  // Masking leaves numbers only where they are the values that an assertion compared.
  const hasValues = (message.match(/\d+/g)?.length ?? 0) >= 2;
  return words.filter((word) => !STOCK_WORDS.has(word)).length + Number(hasValues);
}

// Most messages have no room for a secret, and are spared the cost of compiling the patterns that find one.
const MAY_HOLD_SECRET = /[:=]|--|\S{12}/;

/** A record is redacted before it is written, so live output is redacted before it is compared with one. */
export function asStored(text: string): string {
  return MAY_HOLD_SECRET.test(text) ? redact(text) : text;
}
