import { expect, test } from 'vitest';
import { bundleFiles } from '../../../src/flows/debug-mode/context/bundle.js';
import { openRepository } from '../../../src/git/repository.js';
import { takeSnapshot } from '../../../src/git/snapshot.js';
import { estimateTokens } from '../../../src/system/text.js';
import { makeSandbox } from '../../support/sandbox.js';

async function bundle(box, files, budget = 1000, spans = []) {
  const repository = await openRepository(box.context);
  return bundleFiles(repository, await takeSnapshot(repository), { files, spans }, budget);
}

test('what does not fit becomes an outline, and a later small file is still whole', async () => {
  const long = `def first():\n${'    step_after_step()\n'.repeat(500)}class Second:\n    pass\n`;
  const files = await bundle(
    makeSandbox({ 'long.py': long, 'short.js': 'a\r\n\r\nb\r\n' }),
    ['long.py', './short.js'],
    200,
  );
  expect(files).toEqual([
    { file: 'long.py', form: 'outline', text: '1| def first():\n502| class Second:' },
    { file: 'short.js', form: 'whole', text: '1| a\n2| \n3| b' },
  ]);
  expect(estimateTokens(files.map(({ text }) => text).join(''))).toBeLessThanOrEqual(200);
});

test('secret, ignored, binary and outside files stay out, and a token in code is redacted', async () => {
  const out = {
    '.env.production': 'A=1',
    'config/secrets.yml': 'a: 1',
    'built.js': 'a',
    'image.png': Buffer.from([137, 80, 78, 71, 0, 1]),
  };
  const box = makeSandbox({ ...out, 'secrets.js': `const key = 'ghp_${'a1'.repeat(18)}';` });
  box.write({ '.gitignore': 'built.js\n' });
  const files = await bundle(box, [...Object.keys(out), '../home/.gitconfig', 'config', 'secrets.js']);
  expect(files.filter(({ form }) => form !== 'left out')).toEqual([
    { file: 'secrets.js', form: 'whole', text: "1| const key = '[REDACTED]';" },
  ]);
});

test('of a long file only the chosen lines are bundled, in order and once', async () => {
  const box = makeSandbox({ 'long.js': 'step();\n'.repeat(500) });
  const spans = [
    [300, 301],
    [2, 2],
    [301, 302],
    [900, 901],
  ].map(([first, last]) => ({ file: './long.js', first, last }));
  expect(await bundle(box, ['long.js'], 30_000, spans)).toEqual([
    { file: 'long.js', form: 'parts', text: '2| step();\n…\n300| step();\n301| step();\n302| step();' },
  ]);
});
