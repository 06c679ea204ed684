import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { COMMAND_GROUPS } from '../../src/cli/commands.js';
import { buildProgram } from '../../src/cli/program.js';
import { read } from '../support/project.js';
import { makeSandbox, ROOT } from '../support/sandbox.js';
import { listTools, missingFrom, RELEASE, released } from './support.js';

test.each(Object.entries(released('commands')))('"dejabug %s" has its arguments and flags', async (name, expected) => {
  const words = name.split(' ').filter(Boolean);
  const program = await buildProgram(COMMAND_GROUPS, words, { context: {} });
  const command = words.reduce((parent, word) => parent?.commands.find((child) => child.name() === word), program);
  expect(command).toBeDefined();
  const { options, registeredArguments } = command;

  const flags = ['-h, --help', ...options.map((option) => option.flags)].flatMap(spellings);
  expect(missingFrom(flags, expected.flags.flatMap(spellings))).toEqual([]);
  const choices = [...options, ...registeredArguments].flatMap(({ argChoices }) => argChoices ?? []);
  expect(missingFrom(choices, expected.choices)).toEqual([]);
  for (const [at, argument] of expected.arguments.entries())
    expect(registeredArguments[at], argument).toMatchObject(argument.includes('...') ? { variadic: true } : {});
  const newlyRequired = registeredArguments.filter(
    ({ required }, at) => required && expected.arguments[at]?.[0] !== '<',
  );
  expect(newlyRequired.map((argument) => argument.name())).toEqual([]);
});

/** "-y, --yes" is two spellings. The name of a flag's value may change, but not whether it takes one. */
function spellings(flags) {
  return flags.match(/(?<!\S)-[\w-]+/g).map((flag) => (flags.includes('<') ? `${flag} VALUE` : flag));
}

test('the package has both binaries and its entry points', () => {
  expect(JSON.parse(read('package.json'))).toMatchObject({
    bin: { dejabug: 'dist/cli.js', 'debug-mode': 'dist/debug-mode.js' },
    exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' }, './dist/*': './dist/*' },
  });
});

test('every MCP tool takes its released arguments, and returns its released fields', async () => {
  const tools = await listTools(makeSandbox({}, { git: false }), ROOT);
  for (const { name, inputSchema, outputSchema } of released('tools')) {
    const tool = tools.find((candidate) => candidate.name === name);
    expect(tool, name).toBeDefined();
    expect(missingFrom(propertiesOf(tool.inputSchema), propertiesOf(inputSchema)), name).toEqual([]);
    expect(missingFrom(propertiesOf(tool.outputSchema), propertiesOf(outputSchema)), name).toEqual([]);
    // A caller need not pass more than before, and may rely on all that it got before.
    expect(missingFrom(requiredOf(inputSchema), requiredOf(tool.inputSchema)), name).toEqual([]);
    expect(missingFrom(requiredOf(tool.outputSchema), requiredOf(outputSchema)), name).toEqual([]);
  }
});

function schemasIn(schema, at = '$') {
  return [
    [at, schema],
    ...(schema.anyOf ?? []).flatMap((choice) => schemasIn(choice, at)),
    ...(schema.items ? schemasIn(schema.items, `${at}[]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, child]) => schemasIn(child, `${at}.${key}`)),
  ];
}

function propertiesOf(root) {
  return schemasIn(root).flatMap(([at, schema]) => [
    at,
    ...[schema.type ?? []].flat().map((type) => `${at}: ${type}`),
    ...(schema.enum ?? []).map((value) => `${at} = ${value}`),
  ]);
}

function requiredOf(root) {
  return schemasIn(root).flatMap(([at, { required = [] }]) => required.map((key) => `${at}.${key}`));
}

test('the library has every released export', () => {
  const library = createRequire(import.meta.url)(ROOT);
  const kinds = Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value]));
  expect(kinds).toMatchObject(released('exports'));
});

test("a program that was typed against the release compiles against today's declarations", () => {
  const box = makeSandbox({}, { git: false });
  fs.cpSync(path.join(RELEASE, 'types'), box.app, { recursive: true });
  // The one widening that the changelog announces: a proof has one more way to be rejected.
  const evidence = path.join(box.app, 'library/evidence.d.ts');
  fs.writeFileSync(evidence, fs.readFileSync(evidence, 'utf8').replace("'tests_changed'", "$& | 'overfitted'"));

  const [before, now] = [path.join(box.app, 'index'), path.join(ROOT, 'dist/index')];
  const options = { strict: true, skipLibCheck: true, types: [], lib: ['lib.es2023.d.ts'] };
  const old = ts.createProgram([`${before}.d.ts`], options);
  const checker = old.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(old.getSourceFile(`${before}.d.ts`)));
  expect(exported.length).toBeGreaterThan(Object.keys(released('exports')).length);

  const values = released('exports');
  const lines = [
    `import * as Before from ${JSON.stringify(before)};`,
    `import * as Now from ${JSON.stringify(now)};`,
    'type Fits<Actual extends Expected, Expected> = Actual;',
    ...exported.flatMap(({ name }) =>
      name in values
        ? `type Value${name} = Fits<typeof Now.${name}, typeof Before.${name}>;`
        : [
            `type Type${name} = Fits<Now.${name}, Before.${name}>;`,
            // A type that has lost an optional field would still fit.
            `type Keys${name} = Fits<keyof Before.${name}, keyof Now.${name}>;`,
          ],
    ),
  ];
  fs.writeFileSync(path.join(box.app, 'consumer.ts'), lines.join('\n'));
  const problems = ts.getPreEmitDiagnostics(ts.createProgram([path.join(box.app, 'consumer.ts')], options));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
