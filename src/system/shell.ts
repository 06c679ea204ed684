/** One program with its arguments, as part of a shell line. */
interface SimpleCommand {
  /** As it was written, with quotes and redirections. */
  text: string;
  /** Without quotes and without redirections of output. */
  words: string[];
  /** The operator that joins it to the command before: `&&`, `||`, `|`, `|&`, `&`, `;` or a newline. Empty for the first. */
  operator: string;
}

/**
 * Splits a shell line into its commands. Nothing is expanded, `$(…)` stays one word, and the parentheses of a subshell
 * are dropped. It is for recognizing commands, never for deciding that one is safe.
 */
export function splitCommands(line: string): SimpleCommand[] {
  const text = line.slice(0, LONGEST_LINE).replace(WRITTEN_DOCUMENT, '').replaceAll('\\\n', ' ');
  const commands: SimpleCommand[] = [];
  let current: SimpleCommand | undefined;
  let [start, operator] = [0, ''];
  for (const { 0: token, index, groups } of text.matchAll(TOKEN)) {
    if (groups?.operator) {
      // The first operator counts, since a newline may follow `&&` or `|`.
      if (current) operator = '';
      if (commands.length > 0 && !'()'.includes(token)) operator ||= token;
      current = undefined;
    } else if (!groups?.comment) {
      if (!current) {
        current = { text: '', words: [], operator };
        commands.push(current);
        start = index;
      }
      current.text = text.slice(start, index + token.length);
      if (!groups?.redirection) current.words.push(token.replace(QUOTED, (quoted) => quoted.slice(1, -1)));
    }
  }
  return commands;
}

/** The line with each `&&` turned into `;`, so that a failing command does not stop those after it. cmd.exe needs `&`. */
export function unchain(line: string, separator = ';'): string {
  return line.replace(TOKEN, (token) => (token === '&&' ? separator : token));
}

/** Hooks split whatever an agent ran, which may hold a whole file. */
const LONGEST_LINE = 20_000;

/** A `cat` or `tee` that writes a file from a here-document. The document's lines are not commands. */
const WRITTEN_DOCUMENT = /\b(?:cat|tee) [^\n<]{0,300}<<-? ?['"]?(\w{1,40})\b[^\n]{0,300}\n[\s\S]*?(?:\n\1\b\n?|$)/g;
const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'/g;
const TOKEN = new RegExp(
  [
    /(?<comment>#.*)/,
    /(?<redirection>[\d&]?>>?&? ?(?:"[^"]*"|'[^']*'|[^\s|&;()])*)/,
    /(?<operator>\|[|&]?|&&?|[;\n()])/,
    /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\$\([^()]*\)|[^\s|&;()>])+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
