import path from 'node:path';
import { expect, test } from 'vitest';
import { makeHostSandbox } from '../support/hosts.js';
import { editFile, shell } from '../support/model.js';
import { ROOT } from '../support/sandbox.js';

const PROJECT = {
  'package.json': { type: 'module' },
  '.gitignore': 'dist\n',
  'AGENTS.md': 'Prices are in cents.\n',
  'cart.js': 'export function total(cart) {\n  return cart.items.length;\n}\n',
  'check.js': "import { total } from './cart.js';\ntotal({});\n",
};
const HINTS = [/dejabug remembers 1 past incident/g, /"cart.js" has had 1 bug/g, /KNOWN_FIX/g];
const count = (request, pattern) => request.text.match(pattern)?.length ?? 0;

/** A clone of a project in which somebody has stored an incident, run the installer and committed. */
async function makeTeammate() {
  const box = await makeHostSandbox(PROJECT, { hosts: ['claude'] });
  const symptom = (await box.run('node', ['check.js'])).stderr;
  const incident = {
    symptom,
    root_cause: 'A new cart has no items',
    fix: 'Default them',
    files_changed: ['cart.js'],
    verified: true,
  };
  await box.json(['store', '-'], { input: JSON.stringify(incident) });
  await box.json(['install']);
  box.commit();
  const cwd = path.join(box.root, 'clone é');
  box.git('clone', '-q', '-c', 'core.autocrlf=true', '.', cwd);
  return { box, cwd };
}

test.each([
  ['the installer alone', []],
  ['the installer and the plugin', ['--plugin-dir', ROOT]],
])("%s gives each hint once in a teammate's clone", async (_route, flags) => {
  const { box, cwd } = await makeTeammate();
  box.model.on('Mend it', shell('node check.js'), editFile('cart.js', 'cart.items.length', 'cart.items?.length'));
  await box.claude(['-p', 'Mend it', '--permission-mode', 'acceptEdits', ...flags, '--allowedTools', 'Bash'], { cwd });
  const last = box.model.requests.at(-1);
  const told = {
    text: JSON.stringify(last.body.messages)
      .replaceAll('\\"', '"')
      .split('hook additional context')
      .slice(1)
      .map((part) => part.slice(0, 200))
      .join('\n'),
  };
  expect(HINTS.map((hint) => count(told, hint))).toEqual([1, 1, 1]);
  expect(last.text).toContain('**Hot files:** `cart.js` (1)');
  expect(last.text.includes('Prices are in cents.'), 'the new CLAUDE.md must not hide AGENTS.md').toBe(true);
});

test('commands, agents and the skill work in the clone with no permission prompt, and uninstall from it', async () => {
  const { box, cwd } = await makeTeammate();
  const cli = path.join(cwd, '.claude/dejabug/dist/cli.js');
  box.model.on('new cart', (request) => shell(`${/^node .* search /m.exec(request.text)[0]}'new cart has no items'`));
  const { stdout } = await box.claude(['-p', '/debugger new cart', '--output-format', 'json'], { cwd });
  expect(JSON.parse(stdout).permission_denials).toEqual([]);
  const last = box.model.requests.at(-1);
  expect(last.results.join()).toContain('Default them');
  expect(last.text.match(/^- (?:dejabug-localizer|debugging-memory):/gm)).toHaveLength(2);

  const run = async (...args) => JSON.parse((await box.run('node', [cli, ...args, '--json'], { cwd })).stdout);
  expect((await run('install')).changes).toEqual([]);
  expect((await box.run('node', ['--test'], { cwd })).stdout).toMatch(/tests 0/);
  expect(await box.run('node', [cli, 'demo'], { cwd })).toMatchObject({ code: 0 });
  await run('uninstall', '-y');
  expect(box.git('-C', cwd, 'diff', '--name-only', 'HEAD~1').split('\n')).toEqual([
    expect.stringMatching(/^.claude\/memory\/incidents/),
  ]);
});
