import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeHostSandbox, servePlugin } from '../support/hosts.js';
import { editFile, shell, tool } from '../support/model.js';
import { HOOK, ROOT } from '../support/sandbox.js';

const cart = (padding) => `${'\n'.repeat(padding)}function lineTotal(item) {\n  return item.price;\n}\nlineTotal();\n`;

test('the plugin installs from git, and its hints and commands reach the model', async () => {
  const box = await makeHostSandbox({ 'cart.js': cart(0) }, { hosts: ['claude'] });
  const { model } = box;
  const { stderr: output } = await box.run('node', ['cart.js']);
  const incident = {
    symptom: output,
    root_cause: 'A removed product stays in the cart',
    fix: 'Skip unknown products',
    files_changed: ['cart.js'],
    verified: true,
  };
  const {
    ids: [id],
  } = await box.json(['store', '-'], { input: JSON.stringify(incident) });
  box.write({ 'cart.js': cart(25) });
  box.commit();

  for (const manifest of ['plugin.json', 'marketplace.json'])
    expect(
      await box.claude(['plugin', 'validate', '--strict', path.join(ROOT, '.claude-plugin', manifest)]),
    ).toMatchObject({ code: 0 });
  expect(await box.claude(['plugin', 'marketplace', 'add', await servePlugin(box)])).toMatchObject({ code: 0 });
  expect(await box.claude(['plugin', 'install', 'dejabug@dejabug'])).toMatchObject({ code: 0 });
  const cache = path.join(box.home, '.claude/plugins/cache/dejabug/dejabug');
  const installed = path.join(cache, fs.readdirSync(cache)[0]);
  expect(fs.existsSync(path.join(installed, 'node_modules'))).toBe(false);

  const converse = async (prompt, flags = []) => {
    const { stdout } = await box.claude(['-p', '--output-format', 'json', ...flags], { input: prompt });
    expect(JSON.parse(stdout).permission_denials).toEqual([]);
    return model.requests.at(-1);
  };
  model.on('Mend the cart', shell('node cart.js'), editFile('cart.js', 'item.price', 'item?.price'));
  const { text } = await converse('Mend the cart', [
    '--permission-mode',
    'acceptEdits',
    '--allowedTools',
    'Bash(node cart.js)',
  ]);
  expect(text).toContain('dejabug remembers 1 past incident');
  expect(text).toMatch(new RegExp(`KNOWN_FIX ${id}.*\\nCause: "${incident.root_cause}"\\nFix: "${incident.fix}"`));
  expect(text).toContain('"cart.js" has had 1 bug');

  // The model does what the command's own text shows, under no permission but the command's.
  const follow = (verb, fill) => (request) =>
    shell(fill(new RegExp(`\`\`\`bash\\n(node \\S+ ${verb}[^\`]*)\\n\`\`\``).exec(request.brief)[1]));
  const symptom = 'it\'s a "removed product" in the cart $(touch hit) `touch hit`; -m x';
  model.on(symptom, tool('mcp__plugin_dejabug_dejabug__search', { symptom }));
  expect((await converse(`/debugger ${symptom}`)).results.join()).toContain(id);
  expect(fs.existsSync(path.join(box.app, 'hit'))).toBe(false);
  model.on(
    '<symptom>',
    follow('list', (command) => command),
  );
  expect((await converse('/debugger')).results.join()).toContain(id);
  model.on(
    '<id>',
    follow('detail', (command) => command.replace(/ID$/, id)),
  );
  expect((await converse(`/debugger-detail ${id}`)).results.join()).toContain(`| ${incident.root_cause}`);
  expect((await converse('/debugger-status')).text).toContain('1 incident and 0 patterns');
  expect(box.git('status', '--porcelain')).toBe('M cart.js');
});

test('a failure at the end of output that the host saved to a file is recalled', async () => {
  const hooks = { PostToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: `node "${HOOK}"` }] }] };
  const long = "for (let at = 0; at < 5000; at++) console.log('line number', at);";
  const files = { 'cart.js': cart(0), 'long.js': long, '.claude/settings.json': JSON.stringify({ hooks }) };
  const box = await makeHostSandbox(files, { hosts: ['claude'] });
  const { stderr: symptom } = await box.run('node', ['cart.js']);
  await box.json(['store', '-'], {
    input: JSON.stringify({ symptom, root_cause: 'No item', fix: 'Skip it', verified: true }),
  });
  box.model.on('Run both', shell('node long.js; node cart.js 2>&1 | tail -40'));
  await box.claude(['-p', '--allowedTools', 'Bash'], { input: 'Run both' });
  expect(box.model.requests.at(-1).text).toContain('dejabug: KNOWN_FIX');
});
