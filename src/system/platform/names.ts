import { IS_MACOS, IS_WINDOWS } from './system.js';

/**
 * By default the file systems of Windows and macOS ignore letter case. Those of macOS also take a composed "é" and an
 * "e" with a combining accent for one name (Apple File System Guide, "How does Apple File System handle filenames?").
 */
export const IGNORES_CASE = IS_WINDOWS || IS_MACOS;

/** The same text for all spellings of a name that such a file system takes for one. */
export function foldName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** A name as git lists it: composed on macOS (`core.precomposeUnicode` in git-config(1)). */
export function asGitNames(name: string): string {
  return IS_MACOS ? name.normalize('NFC') : name;
}

/** Each way in which a command or a program's output may spell a folder, with the same spelling of another folder. */
export function spellingsOf(from: string, to: string): [from: string, to: string][] {
  const slashed = (file: string) => (IS_WINDOWS ? file.replaceAll('\\', '/') : file);
  // Git Bash calls C:\app /c/app.
  const posix = (file: string) => slashed(file).replace(/^([a-z]):/i, (_, drive) => `/${drive.toLowerCase()}`);
  const spellings = [
    (file: string) => file,
    ...(IS_WINDOWS ? [slashed, posix, (file: string) => file.replaceAll('\\', '\\\\')] : []),
    (file: string) => slashed(file).replaceAll(' ', '\\ '),
    (file: string) => encodeURI(slashed(file)),
  ];
  // On macOS /tmp and /var, which holds the temporary folder, are links into /private.
  const aliases = IS_MACOS ? [from.replace(/^\/private(?=\/(?:tmp|var)\/)/, ''), from.normalize('NFD')] : [];
  const pairs = [from, ...aliases].flatMap((name) =>
    spellings.map((spell): [string, string] => [spell(name), spell(to)]),
  );
  return pairs.filter(([name], at) => pairs.findIndex(([first]) => first === name) === at);
}
