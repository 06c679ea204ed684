import { makeFrame } from '../frames.js';
import { indentOf, seek, toMessage, until } from '../lines.js';
import { chain, type ParsedError, type Reader } from '../reader.js';
import type { Frame, ReportedError } from '../types.js';

const JVM_FRAME =
  /^\s*(?:at )?(?:[\w.@-]*\/){0,2}([\w$]+\.[\w$.<>/ -]+)\((?:([\w$-]+\.(?:java|kt|scala|groovy|clj))(?::(\d+))?|Native Method|Unknown Source)\)/;
const DOTNET_FRAME = /^\s*at ([^\s(]+)\([^()]*\) in (.+):line (\d+)$/;
const FRAME = new RegExp(`${JVM_FRAME.source}|${DOTNET_FRAME.source}`);
const UNCAUGHT = /^(?:Exception in thread "[^"]*"|Unhandled [Ee]xception[.:]) (?=\w+\.)/;
const HEADER = /(?:^|[\s:}])((?:\w{1,60}\.){1,12}[A-Z][\w$]*|[A-Z][\w$]{0,80}(?:Exception|Error))(?:: ?(.*))?$/;
const LIBRARY =
  /^(?:javax?|jdk|sun|com\.sun|jakarta|kotlinx?|scala|groovy|junit|android|reactor|okhttp3|io\.(?:netty|micrometer|grpc)|com\.(?:google|fasterxml|zaxxer|mysql)|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|apache\.(?:commons|maven|catalina|tomcat|coyote|http|logging|ibatis)|gradle|springframework|hibernate|eclipse|postgresql|slf4j|codehaus))\./;

/** A JVM or .NET stack trace. One that ended a thread comes before one that was logged. */
export const java: Reader<ParsedError> = {
  marks: ['.java:', '.kt:', '.scala:', '.groovy:', 'Exception in thread "', ':line '],
  read(given) {
    // Some loggers put their prefix on every line of a trace.
    const lines = given.map((line) => line.replace(/^\S.{0,120}?(?=\tat |Caused by: )/, ''));
    const uncaught = seek(lines, UNCAUGHT);
    if (uncaught < lines.length) return readJavaError(lines, uncaught);
    const firstFrame = seek(lines, FRAME);
    const from = Math.max(0, firstFrame - 30);
    const header = lines.slice(from, firstFrame).findLastIndex((line) => HEADER.test(line));
    const finding = firstFrame < lines.length && header >= 0 ? readJavaError(lines, from + header) : undefined;
    return finding && { ...finding, isLogged: true };
  },
};

/** Reads the exception that starts on line `at`, with its causes. */
function readJavaError(lines: string[], at: number): ParsedError | undefined {
  const errors: ReportedError[] = [];
  let index = at;
  do {
    const [, type, message] = HEADER.exec(lines[index]?.replace(UNCAUGHT, '') ?? '') ?? [];
    if (!type) break;
    const rest = until(lines.slice(index + 1, index + 40), FRAME);
    const frames: Frame[] = [];
    index += 1 + rest.length;
    // A suppressed exception is indented like a frame, and its frames lie deeper.
    const indent = indentOf(lines[index]);
    for (; FRAME.test(lines[index] ?? '') || /^\t+\S|^ +(?!Caused by)\S/.test(lines[index] ?? ''); index++) {
      const frame = indentOf(lines[index]) === indent && readFrame(lines[index] ?? '');
      if (frame) frames.push(frame);
    }
    errors.push({ error_type: type, message: toMessage(message, frames.length > 0 ? rest : []), frames });
  } while (/^\s*Caused by: /.test(lines[index] ?? ''));
  return chain(errors, at);
}

/** The JVM prints only a file's name, so its folders are taken from the package. */
function readFrame(line: string): Frame | undefined {
  const [, method, path, row] = DOTNET_FRAME.exec(line) ?? [];
  if (path) return makeFrame(path, row, method);
  const [, name = '', file, number] = JVM_FRAME.exec(line) ?? [];
  if (!file) return undefined;
  const frame = makeFrame([...name.split('.').slice(0, -2), file].join('/'), number, name);
  return { ...frame, in_project: !LIBRARY.test(name) };
}
