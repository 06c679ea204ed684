import { makeFrame } from '../frames.js';
import { allMatches, firstMatch, toMessage, until } from '../lines.js';
import type { ParsedError, Reader } from '../reader.js';

const HEADLINE = /^(?:error(?:\[([\w-]+)\])?: |✘ \[ERROR\] |([A-Z]{1,4}\d{3,4}) (?:\[\*\] )?)(.*)/;
const LOCATION = /^\s*--> (.+?):(\d+):\d+$|^ {4}(\S.*?):(\d+):\d+:$/;

/** Diagnostics with the message and the place on separate lines: rustc, clippy, ruff and esbuild. */
export const framed: Reader<ParsedError> = {
  marks: ['--> ', 'error[E', '✘ [ERROR]'],
  read(lines) {
    for (const { at, groups } of allMatches(lines, HEADLINE)) {
      const [code, rule, message] = groups;
      const [file, line] = firstMatch(lines.slice(at + 1, at + 3), LOCATION)?.groups.filter(Boolean) ?? [];
      if (!file && !code) continue;
      const body = until(lines.slice(at + 1, at + 40), /^$/);
      const mismatch = firstMatch(body, /\^ (expected .*, found .*)/)?.groups[0];
      const lint = firstMatch(body, /index\.html#(\w+)$/)?.groups[0];
      return {
        at,
        kind: 'compile_error',
        error_type: code ?? rule ?? (lint ? `clippy::${lint}` : null),
        message: toMessage(mismatch && !message?.includes('found') ? `${message}: ${mismatch}` : message),
        frames: file ? [makeFrame(file, line)] : [],
      };
    }
    return undefined;
  },
};
