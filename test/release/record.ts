// Writes test/fixtures/release-0.9.0 by running the release itself. The README in that folder has the command.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { test } from 'vitest';
import { makeSandbox, put } from '../support/sandbox.js';
import { listTools, placeholders, RELEASE, stateFolder } from './support.js';
import { TOURS, takeTour } from './tours.js';

if (!process.env.RELEASE_CHECKOUT) throw new Error('Set RELEASE_CHECKOUT to a checkout of the release.');
const CHECKOUT = fs.realpathSync(process.env.RELEASE_CHECKOUT);
const DIST = path.join(CHECKOUT, 'dist');

/** The flags that work although no help shows them. */
const HIDDEN_FLAGS = { store: ['--root-cause <text>', '--files-changed <list>'], resume: ['--worker'] };
/** Git's samples and reflogs, and the manual and examples in an installed copy. */
const LEFT_OUT = /\/(?:hooks\/.*\.sample|description|logs\/.*|\.claude\/dejabug\/(?:docs|examples)\/.*)$/;

const save = (name, value) => put(RELEASE, { [`${name}.json`]: `${JSON.stringify(value, null, 1)}\n` });
const filesUnder = (folder) =>
  fs.readdirSync(folder, { recursive: true }).filter((name) => fs.lstatSync(path.join(folder, name)).isFile());

test('commands', async () => {
  const box = makeSandbox({}, { git: false });
  const commands = {};
  const visit = async (words) => {
    const { stdout } = await box.run(process.execPath, [path.join(DIST, 'cli.js'), ...words, '--help']);
    const [usage, ...sections] = stdout
      .trim()
      .replace(/\n {4,}/g, ' ')
      .split('\n\n');
    const rows = (heading) =>
      sections.filter((text) => heading.test(text)).flatMap((text) => text.split('\n').slice(1));
    const term = (row) => row.trim().split(/ {2,}/)[0];
    const choices = (row) => /choices: ([^)]*)/.exec(row)?.[1].match(/(?<=")[\w-]+(?=")/g) ?? [];
    commands[words.join(' ')] = {
      arguments: usage.replace(/\[options\]|\[command\]/g, '').match(/[<[]\S+/g) ?? [],
      flags: [...rows(/^Options:/).map(term), ...(HIDDEN_FLAGS[words.join(' ')] ?? [])],
      choices: rows(/^(?:Options|Arguments):/).flatMap(choices),
    };
    for (const row of rows(/^(?!Options|Arguments|Example)[\w ,]+:\n/))
      if (!term(row).startsWith('help')) await visit([...words, term(row).split(' ')[0]]);
  };
  await visit([]);
  save('commands', commands);
});

test('library and MCP tools', async () => {
  const library = createRequire(import.meta.url)(path.join(DIST, 'index.js'));
  save('exports', Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value])));
  for (const name of filesUnder(DIST).filter((file) => file.endsWith('.d.ts')))
    put(RELEASE, { [`types/${name}`]: fs.readFileSync(path.join(DIST, name)) });
  save('tools', await listTools(makeSandbox(), CHECKOUT));
});

test.each(Object.keys(TOURS))('%s', async (name) => {
  const calls = Object.entries(await takeTour(name, CHECKOUT, keepState));
  const withoutRepeats = (fields) => fields.filter((field) => !fields.some((other) => other.startsWith(`${field}: `)));
  save(`fields/${name}`, Object.fromEntries(calls.map(([call, fields]) => [call, withoutRepeats(fields)])));
});

function keepState(box, name, printed) {
  const names = ['my app/', `tmp/${stateFolder()}/worktrees/`, `tmp/${stateFolder()}/runs/`];
  const isKept = (file) => names.some((folder) => file.startsWith(folder)) && !LEFT_OUT.test(file);
  const files = filesUnder(box.root)
    .filter(isKept)
    .sort()
    .map((file) => {
      // The installer knows its bundles by their path, so their megabytes need not be kept.
      const bytes = file.includes('/dejabug/dist/') ? Buffer.alloc(0) : fs.readFileSync(path.join(box.root, file));
      return [file, isUtf8(bytes) ? bytes.toString() : { base64: bytes.toString('base64') }];
    });
  // Git knows a repository by folders that may be empty.
  const folders = fs.readdirSync(box.root, { recursive: true }).filter((file) => /\.git\/(?:refs|objects)$/.test(file));
  const text = placeholders(box, CHECKOUT).reduce(
    (result, [key, value]) => result.replaceAll(value, key),
    JSON.stringify({ printed, folders: folders.filter(isKept), files: Object.fromEntries(files) }),
  );
  save(`states/${name}`, JSON.parse(text));
}
