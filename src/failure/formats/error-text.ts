import { java } from '../crashes/java.js';
import { JS_FRAME, readJsError } from '../crashes/javascript.js';
import { dedent, toMessage } from '../lines.js';
import type { ParsedError } from '../reader.js';
import { readStack, STACKS } from './stacks.js';

/** `KeyError: …`, xUnit's `System.Exception : …` and Elixir's `** (KeyError) …`. */
const TYPED = /^\*\* \(([\w.]+)\) (.*)|^((?:\w{1,60}(?:\.|::|\\)){0,8}\w{0,60}(?:Error|Exception))(?: ?:|$) ?(.*)/;
/** Quoted source code, with its line numbers or the caret under it. */
const SOURCE = /^\s*(?:> *)?\d+ ?(?:\||:(?: |$))|^\s*(?:\| *)?\^+$/;
const JVM_FRAME = /^\s*at \S+\(\w+\.(?:java|kt|scala|groovy):\d+\)/m;

/** The error in what a runner printed about one failed test: a message, and then a stack in any syntax. */
export function readErrorText(given: string[], at: number): ParsedError | undefined {
  const lines = dedent(given).filter((line) => !SOURCE.test(line) || line.trim().startsWith('^'));
  const text = lines.join('\n').trim();
  if (text === '') return undefined;
  const thrown = JVM_FRAME.test(text) ? java.read(lines) : undefined;
  if (thrown) return { ...thrown, at, isLogged: false };
  if (lines.some((line) => JS_FRAME.test(line) && !line.includes('.cs:'))) return readJsError(lines, at);
  const stacks = Object.values(STACKS).flatMap((syntax) => readStack(text, syntax) ?? []);
  const [stack] = stacks.sort((one, other) => one.start - other.start);
  const [first = '', ...rest] = text
    .slice(0, stack?.start)
    .split('\n')
    .filter((line) => !SOURCE.test(line));
  const [type, message] =
    TYPED.exec(first)
      ?.slice(1)
      .filter((group) => group !== undefined) ?? [];
  return { at, error_type: type ?? null, message: toMessage(message ?? first, rest), frames: stack?.frames ?? [] };
}
