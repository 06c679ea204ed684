import fs from 'node:fs';
import path from 'node:path';
import { publint } from 'publint';
import { expect, test } from 'vitest';
import { BUGGY, COMMAND, HONEST_FIX, MENDED, makeBug, ROLES, SOURCE } from '../flows/support.js';
import { servePlugin } from '../support/hosts.js';
import { answer } from '../support/model.js';
import { FIXTURES, put, ROOT } from '../support/sandbox.js';

const SOURCES = {
  'npm pack': async (box) => {
    const { stdout } = await box.run('npm', ['pack', '--json', '--pack-destination', box.root], { cwd: ROOT });
    return path.join(box.root, JSON.parse(stdout)[0].filename);
  },
  'a git URL': async (box) => `git+${await servePlugin(box)}`,
};

/** npm is offline in a sandbox, so an install that needed any other package would fail. */
async function installFrom(source) {
  const box = await makeBug({}, { hosts: ['claude'] });
  const spec = await SOURCES[source](box);
  const user = path.join(box.root, 'user');
  put(user, { 'package.json': { private: true } });
  expect(await box.run('npm', ['install', '--no-audit', spec], { cwd: user })).toMatchObject({ code: 0 });
  return { ...box, spec, user };
}

test.each(Object.keys(SOURCES))('installed from %s, it runs the demo, the installer and a flow', async (source) => {
  const box = await installFrom(source);
  const dejabug = (...args) => box.run(path.join(box.user, 'node_modules/.bin/dejabug'), args);
  expect(await dejabug('demo')).toMatchObject({ code: 0 });
  box.diagnoseWell();
  box.model.on(ROLES.fixer, ...HONEST_FIX);
  expect(await dejabug('fix', '--cmd', COMMAND, '--apply')).toMatchObject({ code: 0 });
  expect(box.read(SOURCE)).toContain(MENDED);
  expect(await dejabug('install')).toMatchObject({ code: 0, stderr: '' });
  expect(box.read('CLAUDE.md')).toContain('1 incident');
  const count =
    "import('dejabug').then(({ getMemoryStats }) => getMemoryStats({ projectDir: process.argv[1] })).then(console.log)";
  expect((await box.run('node', ['-e', count, box.app], { cwd: box.user })).stdout).toContain('total_incidents: 1');
});

test('the tarball is clean, and its library serves ESM and CommonJS with types', async () => {
  const box = await installFrom('npm pack');
  const { user } = box;
  const { messages } = await publint({ pack: { tarball: new Uint8Array(fs.readFileSync(box.spec)).buffer } });
  expect(messages).toEqual([]);
  const versionIn = (name) =>
    JSON.parse(fs.readFileSync(path.join(user, 'node_modules/dejabug', name), 'utf8')).version;
  expect(versionIn('.codex-plugin/plugin.json')).toBe(versionIn('package.json'));
  const notices = fs.readFileSync(path.join(user, 'node_modules/dejabug/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  expect(notices.match(/^(?:@modelcontextprotocol\/sdk|execa|vitest|zod)(?= \d)/gm)).toEqual([
    '@modelcontextprotocol/sdk',
    'execa',
    'zod',
  ]);

  const examples = fs.readFileSync(path.join(FIXTURES, 'library/examples.ts'), 'utf8');
  const typeRoots = [path.join(ROOT, 'node_modules/@types')];
  const compilerOptions = {
    strict: true,
    module: 'node16',
    target: 'es2022',
    lib: ['es2022'],
    types: ['node'],
    typeRoots,
  };
  put(user, { 'examples.mts': examples, 'examples.cts': examples, 'tsconfig.json': { compilerOptions } });
  const tsc = await box.run('node', [path.join(ROOT, 'node_modules/typescript/bin/tsc')], { cwd: user });
  expect(tsc).toMatchObject({ code: 0, stdout: '' });
  for (const file of ['examples.mjs', 'examples.cjs']) {
    const [cwd, HOME] = ['project', 'home'].map((name) => fs.mkdtempSync(path.join(box.root, name)));
    const result = await box.run('node', [path.join(user, file)], { cwd, env: { HOME } });
    expect(result).toMatchObject({ stdout: 'all examples ran\n', stderr: '' });
  }

  const cause = { cause: 'The bound is exclusive', confidence: 0.8, evidence: [], check: 'Read it', action: 'Use <=' };
  box.model.always(
    /./,
    answer({ classification: 'validation', summary: 'A bound', causes: [cause], related_incidents: [] }),
  );
  box.write({ [SOURCE]: box.read(SOURCE).replace(BUGGY, MENDED) });
  put(user, {
    'prove.mjs': `import { assess, verify } from './node_modules/dejabug/dist/index.js';
      const { status, incident } = await verify({ cmd: '${COMMAND}', cause: 'An exclusive bound' });
      const { hypotheses } = await assess('The highest id is refused', { domains: ['api'] });
      console.log(status, incident.id.slice(0, 3), hypotheses[0].text);`,
  });
  expect(await box.run('node', [path.join(user, 'prove.mjs')])).toMatchObject({
    stdout: `proven INC ${cause.cause}\n`,
    stderr: '',
  });
});
