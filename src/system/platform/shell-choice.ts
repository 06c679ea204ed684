import { statIfPresent } from '../files.js';

/**
 * How to start a shell line: with bash where there is one, since people write `source` and `[[` in their commands, and
 * with cmd.exe on Windows. `joinsStreams` sends stderr to stdout, which keeps their exact order.
 */
export function chooseShell(line: string, { joinsStreams }: { joinsStreams: boolean }) {
  if (process.platform === 'win32') return { file: line, args: [], shell: true };
  const file = statIfPresent('/bin/bash') ? '/bin/bash' : '/bin/sh';
  return { file, args: ['-c', joinsStreams ? `exec 2>&1; ${line}` : line], shell: false };
}
