// Holds redaction against the rules of gitleaks, the samples of secretlint, and ordinary source code.
// Usage: node bench/redaction.mjs --gitleaks CLONE --secretlint CLONE [--clones FOLDER] [--seed N] [--verbose]
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { makeScratch } from './scratch.mjs';

const SAMPLES_PER_RULE = 20;
const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const { values: options } = parseArgs({
  options: { gitleaks: text, secretlint: text, clones: text, seed: { ...text, default: '1' }, verbose: flag },
});
const git = (clone, ...args) => execFileSync('git', ['-C', clone, ...args], { encoding: 'utf8', maxBuffer: 2 ** 30 });
const filesOf = (clone) => git(clone, 'ls-tree', '-r', '-z', '--name-only', 'HEAD').split('\0');

const redact = await loadRedact();
if (options.gitleaks) report('gitleaks', gitleaksSamples(options.gitleaks));
if (options.secretlint) report('secretlint', secretlintSamples(options.secretlint));
if (options.clones) reportOrdinaryCode(options.clones);

/** The library does not export `redact`, so it is built on its own. */
async function loadRedact() {
  const { build } = await import('tsup');
  const { root: outDir, remove } = makeScratch();
  const entry = [path.join(import.meta.dirname, '../src/system/redact.ts')];
  await build({ entry, outDir, format: 'esm', outExtension: () => ({ js: '.mjs' }), config: false, silent: true });
  return (await import(path.join(outDir, 'redact.mjs')).finally(remove)).redact;
}

function report(name, samples) {
  const missed = samples.filter(({ text, secret }) => redact(text).includes(secret));
  const rules = (list) => [...new Set(list.map(({ rule }) => rule))];
  console.log(
    `${name}: ${samples.length - missed.length} of ${samples.length} secrets removed, from ${rules(samples).length} rules`,
  );
  for (const rule of rules(missed)) {
    const own = missed.filter((sample) => sample.rule === rule);
    console.log(`  ${rule}: ${own.length} missed${options.verbose ? `, such as ${own[0].secret.slice(0, 110)}` : ''}`);
  }
}

/** A rule that needs a service's name before the secret gets `NAME_KEY=`. Any other secret stands alone in a sentence. */
function gitleaksSamples(clone) {
  const rules = git(clone, 'show', 'HEAD:config/gitleaks.toml').split('[[rules]]').slice(1);
  return rules.flatMap((block) => {
    const [rule, pattern] = [/^id = "(.*)"/m.exec(block)[1], /^regex = '''(.*)'''/m.exec(block)?.[1] ?? ''];
    const [, afterName] = pattern.split(/\[\\x60'"\\s=\]\{0,5\}/);
    const source = (afterName ?? pattern)
      .replace(/\(\?:\[\\x60'"\\s;\].*|\\b|\(\?i\)/g, '')
      .replace(/\(\?-?i:|\(\?P<\w+>/g, '(?:')
      .replaceAll('[:alnum:]', 'a-zA-Z0-9');
    // These rules describe a file or a command line, not a token. The tests have such cases.
    if (!source || /\\s|\\W/.test(source)) return [];
    const name = `${rule.split('-')[0].toUpperCase()}_KEY`;
    const secrets = fc.sample(fc.stringMatching(new RegExp(`^(?:${withEvenClasses(source)})$`), { size: 'medium' }), {
      numRuns: SAMPLES_PER_RULE,
      seed: Number(options.seed),
      unbiased: true,
    });
    return secrets.map((secret) => ({ rule, secret, text: afterName ? `${name}=${secret}` : `got ${secret} back` }));
  });
}

/** Lists each class's characters one by one. fast-check would otherwise draw a lone `-` as often as all of `a-z`. */
function withEvenClasses(source) {
  const printable = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));
  return source.replace(/\[(?:\\.|[^\]])+\]|\\.|\./g, (part) => {
    if (part[0] !== '[') return part === '.' ? '\\.' : part;
    const members = printable.filter((character) => new RegExp(part).test(character));
    return `[${members.join('').replace(/[\\\]^-]/g, '\\$&')}]`;
  });
}

/** Each sample's `output.json` has the text, and the range of every secret that secretlint finds in it. */
function secretlintSamples(clone) {
  const outputs = filesOf(clone).filter((file) => /secretlint-rule-[^/]+\/test\/snapshots\/.*output\.json$/.test(file));
  return outputs.flatMap((file) => {
    const rule = /secretlint-rule-([^/]+)/.exec(file)[1];
    if (/^(?:preset|example|filter|pattern|no-homedir|no-dotenv|internal)/.test(rule)) return [];
    const { sourceContent: text, messages = [] } = JSON.parse(git(clone, 'show', `HEAD:${file}`));
    return text ? messages.map(({ range }) => ({ rule, text, secret: text.slice(...range) })) : [];
  });
}

/** Tests are left out, since they hold made-up passwords on purpose. */
function reportOrdinaryCode(folder) {
  let [lines, changed] = [0, 0];
  for (const clone of fs.readdirSync(folder).map((name) => path.join(folder, name))) {
    for (const file of filesOf(clone)) {
      if (!/\.(?:[cm]?[jt]s|py|go|rs|rb|java|php)$/.test(file) || /test|spec/i.test(file)) continue;
      const source = fs.readFileSync(path.join(clone, file), 'utf8');
      const hits = redact(source).match(/^.*\[REDACTED\].*$/gm) ?? [];
      lines += source.split('\n').length;
      changed += hits.length;
      for (const hit of options.verbose ? hits : []) console.log(`  ${file}: ${hit.trim().slice(0, 140)}`);
    }
  }
  console.log(`ordinary code: ${changed} of ${lines} lines changed`);
}
