import { expect, test } from 'vitest';
import { COMMAND_GROUPS } from '../../src/cli/commands.js';
import { filesIn, PAGES, read } from '../support/project.js';
import { makeSandbox } from '../support/sandbox.js';

const COMMANDS = Object.values(COMMAND_GROUPS).flatMap(Object.keys);

test.each(COMMANDS)(
  '%s is in the manual, and its help has an example and every flag that is shown with it',
  async (name) => {
    expect(read('docs/commands.md')).toMatch(new RegExp(`\`${name}[ \`]`));
    const box = makeSandbox({}, { git: false });
    const helpOf = async (...words) => (await box.cli([name, ...words, '--help'])).stdout;
    const help = await helpOf();
    expect(help).toMatch(/--json[\s\S]*Example:/);
    const shown = [...PAGES, ...filesIn('commands', '.md'), ...filesIn('skills', '.md')].flatMap((page) => [
      ...read(page).matchAll(new RegExp(`(?:dejabug|cli\\.js"?) ${name} ([^\`#\\n]*)`, 'g')),
    ]);
    for (const [line, rest] of shown) {
      const flags = rest.replace(/"[^"]*"|'[^']*'|(?:^| )-- .*|[*:]*\).*/g, '').match(/--[a-z-]+/g) ?? [];
      const missing = flags.filter((flag) => !help.includes(flag));
      const inner = missing.length > 0 ? await helpOf(rest.split(' ')[0]) : '';
      expect(
        missing.filter((flag) => !inner.includes(flag)),
        line,
      ).toEqual([]);
    }
  },
);
