import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, PAGES, read } from './support/project.js';
import { ROOT } from './support/sandbox.js';

/** The folders of src/, from the top. Each may import only from its own row and those below it. */
const LAYERS = [
  ['cli', 'hooks', 'mcp', 'library', 'worker', 'observer', 'index.ts'],
  ['install'],
  ['review'],
  ['report'],
  ['flows'],
  ['runs'],
  ['agents'],
  ['mining'],
  ['why'],
  ['guard'],
  ['proof'],
  ['evidence'],
  ['cheats'],
  ['execution'],
  ['recall'],
  ['memory'],
  ['failure'],
  ['git'],
  ['system'],
];
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(file.split(path.sep)[1]));
const importsOf = (file) =>
  [...read(file).matchAll(/(?:from |import[( ])'(\.[^']+)\.js'/g)].map(([, name]) =>
    path.join(path.dirname(file), `${name}.ts`),
  );

test('imports run down the layers', () => {
  const upward = filesIn('src', '.ts').flatMap((file) =>
    importsOf(file)
      .filter((target) => layerOf(file) < 0 || layerOf(target) < layerOf(file))
      .map((target) => `${file} -> ${target}`),
  );
  expect(upward).toEqual([]);
});

test('no file imports itself through others, not even for a type', () => {
  const circles = [];
  const finished = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' -> '));
    else if (!finished.has(file)) {
      for (const target of new Set(importsOf(file))) visit(target, [...trail, file]);
      finished.add(file);
    }
  };
  for (const file of filesIn('src', '.ts')) visit(file, []);
  expect(circles).toEqual([]);
});

test('only the doors print, exit or read the environment', () => {
  const code = (file) => read(file).replace(/^\s*(?:\/\/|\/?\*).*/gm, '');
  const offenders = filesIn('src', '.ts').filter(
    (file) =>
      layerOf(file) > 0 &&
      /(?<![\w\\'"`])(?:console\.\w+\(|process\.(?:env\b|cwd\(|exit\(|exitCode|stdout|stderr))/.test(code(file)),
  );
  expect(offenders).toEqual([]);
});

test('no source calls what Node breaks on Windows for names outside ASCII: system/platform has stand-ins', () => {
  expect(filesIn('src', '.ts').filter((file) => /\b(?:rm|cp)Sync\(/.test(read(file)))).toEqual([]);
});

test('the package and both plugin manifests have one version, and no host is made to install anything', () => {
  const versions = ['package.json', '.claude-plugin/plugin.json', '.codex-plugin/plugin.json'].map(
    (file) => JSON.parse(read(file)).version,
  );
  expect(new Set(versions).size).toBe(1);
  expect(JSON.parse(read('package.json')).dependencies).toBeUndefined();
  expect(fs.existsSync(path.join(ROOT, 'package-lock.json'))).toBe(false);
});

test('every hook is one quoted call with a short timeout, and none matches every tool', () => {
  for (const [event, groups] of Object.entries(JSON.parse(read('hooks/hooks.json')).hooks)) {
    for (const { matcher, hooks } of groups) {
      if (event.includes('Tool')) expect(matcher).toMatch(/^\w+(?:\|\w+)*$/);
      for (const { command, timeout } of hooks)
        expect([command, timeout <= 10]).toEqual([expect.stringMatching(/^node "[^"]+"$/), true]);
    }
  }
});

test('every slash command answers to its bare name, and keeps its arguments out of the shell', () => {
  for (const file of filesIn('commands', '.md')) {
    expect(read(file)).toContain(`\nname: ${path.basename(file, '.md')}\n`);
    expect(
      read(file)
        .match(/```[\s\S]*?```|`[^`\n]+`/g)
        .join(),
      file,
    ).not.toContain('$ARGUMENTS');
  }
});

test('every link in the manual leads somewhere, and the README leads to every page', () => {
  const linksOf = (page) =>
    [
      ...read(page)
        .replace(/```[\s\S]*?```/g, '')
        .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
    ].map(([, link]) => path.join(path.dirname(page), link));
  expect(PAGES.flatMap(linksOf).filter((file) => !fs.existsSync(path.join(ROOT, file)))).toEqual([]);
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES.slice(1)));
});

test('every file and folder that the architecture page names exists', () => {
  const named = read('docs/architecture.md').match(/(?<=`)(?:src|test)\/[^`]*(?=`)/g);
  expect(named.filter((file) => !fs.existsSync(path.join(ROOT, file)))).toEqual([]);
});
