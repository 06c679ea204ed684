/** A named part of a file. Together the sections of a file are its exact text. */
export interface Section {
  name: string;
  text: string;
}

/** The tables of an INI or TOML file. */
export function iniSections(text: string): Section[] {
  return split(text, (line) => /^\s*\[\[?([\w:. "-]+)\]\]?\s*(?:[#;].*)?$/.exec(line.trimEnd())?.[1]);
}

/** The rules and variables of a Makefile or justfile. */
export function makeSections(text: string): Section[] {
  return split(text, (line, previous) => {
    if (/^[\s#]/.test(line) || /\\\r?\n$/.test(previous)) return undefined;
    return /^(?:export |override )?([^\s:=+?]*)/.exec(line)?.[1];
  });
}

/** Each setting of a file such as `.npmrc`. */
export function lineSections(text: string): Section[] {
  return split(text, (line) => line.split('=')[0]?.trim());
}

/** Each example of a doctest with its expected output, under its first line. */
export function doctestSections(text: string): Section[] {
  return split(text, (line) =>
    /^\s*>>> /.test(line) ? line.trim() : /^\s*(?:["']{3}|```|$)/.test(line) ? '' : undefined,
  );
}

/** Blocks named "test" that begin with a line matching `start`, and end where their indentation does. */
export function blockSections(text: string, start: RegExp): Section[] {
  let indent: string | undefined;
  let hasEnded = false;
  return split(text, (line) => {
    const opens = indent === undefined && start.test(line);
    const name = opens ? 'test' : hasEnded ? '' : undefined;
    if (opens) indent = /^[ \t]*/.exec(line)?.[0];
    hasEnded =
      indent !== undefined && line.startsWith(indent) && /^(?:\S.*)?[};],?$/.test(line.slice(indent.length).trimEnd());
    if (hasEnded) indent = undefined;
    return name;
  });
}

/** The text of `into` with its chosen sections replaced by those of `from`, or undefined if they are equal. */
export function graftSections(into: Section[], from: Section[], isChosen: (name: string) => boolean) {
  const chosen = (sections: Section[]) => sections.filter(({ name }) => isChosen(name));
  const essence = (sections: Section[]) => chosen(sections).map(({ text }) => text.trim());
  if (essence(into).join('\n') === essence(from).join('\n')) return undefined;
  const waiting = chosen(from);
  const placed = into.flatMap((section) => {
    if (!isChosen(section.name)) return section;
    const position = waiting.findIndex(({ name }) => name === section.name);
    return position < 0 ? [] : waiting.splice(position, 1);
  });
  return [...placed, ...waiting].map(({ text }) => text.replace(/[^\n]$/, '$&\n')).join('');
}

function split(text: string, nameOf: (line: string, previous: string) => string | undefined): Section[] {
  let current: Section = { name: '', text: '' };
  const sections = [current];
  const lines = text.split(/(?<=\n)/);
  lines.forEach((line, index) => {
    const name = nameOf(line, lines[index - 1] ?? '');
    if (name !== undefined) {
      current = { name, text: '' };
      sections.push(current);
    }
    current.text += line;
  });
  return sections;
}
