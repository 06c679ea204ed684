import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../system/context.js';
import { parseJson, readText } from '../../system/files.js';
import { isInside } from '../../system/paths.js';
import { runProcess } from '../../system/process.js';
import type { Subject } from './subject.js';

const GO_ENV_TIMEOUT_MS = 20_000;
const NEEDED_IMPORTS = ['fmt', 'os', 'reflect', 'runtime', 'sync', 'time'];

/** Each call goes on the line of the function's opening brace, so that no line number in a stack trace moves. */
const CALLS: [file: string, opening: RegExp, call: string][] = [
  ['testing.go', /^func tRunner\(t \*T, fn func\(t \*T\)\) \{$/m, 'dejabugStart(t, fn); defer dejabugEnd(t)'],
  ['testing.go', /^func \(t \*T\) report\(\) \{$/m, 'dejabugEnd(t)'],
  [
    'example.go',
    /^func \(eg \*InternalExample\) processRunResult\(.*\) \(passed bool\) \{$/m,
    'defer dejabugEndExample(eg.Name, &passed)',
  ],
];

/**
 * `go test` names passing tests only under -v or -json, which change its output and what `testing.Verbose()` says.
 * So an overlay builds the tests with a copy of the testing package that also writes each result to a file.
 * Gives nothing where that cannot be done safely, and the text is read instead.
 */
export async function goEnvironment(subject: Subject, folder: string): Promise<Environment> {
  const { context, cwd, env, scripts } = subject;
  // GOFLAGS is split at spaces, and a build has one overlay.
  if (!/\b(?:go|GO[)}]) test\b|\bgotestsum\b/.test(scripts) || /\s/.test(folder) || scripts.includes('-overlay'))
    return {};
  const answer = await runProcess(context, ['go', 'env', '-json', 'GOROOT', 'GOFLAGS', 'GOMODCACHE', 'GOVERSION'], {
    cwd,
    env,
    timeoutMs: GO_ENV_TIMEOUT_MS,
    isBrief: true,
  });
  const { GOROOT, GOFLAGS = '', GOMODCACHE = '', GOVERSION } = (parseJson(answer.output) ?? {}) as Environment;
  // Overlays and GOVERSION both came with Go 1.16. Go refuses to overlay a toolchain that it downloaded.
  if (!GOROOT || !GOVERSION || (GOMODCACHE && isInside(GOMODCACHE, GOROOT)) || GOFLAGS.includes('-overlay')) return {};

  const originalOf = (file: string) => path.join(GOROOT, 'src', 'testing', file);
  const sources = new Map(CALLS.map(([file]) => [file, readText(originalOf(file)) ?? '']));
  const isKnown =
    CALLS.every(([file, opening]) => opening.test(sources.get(file) ?? '')) &&
    NEEDED_IMPORTS.every((name) => sources.get('testing.go')?.includes(`\n\t"${name}"\n`));
  if (!isKnown) return {};
  for (const [file, opening, call] of CALLS) sources.set(file, sources.get(file)?.replace(opening, `$& ${call}`) ?? '');
  const reporter = readText(path.join(context.packageRoot, 'dist', 'observer', 'native', 'testing.go.txt'));
  sources.set('testing.go', `${sources.get('testing.go')}${reporter}`);

  const replace: Record<string, string> = {};
  for (const [file, source] of sources) {
    replace[originalOf(file)] = path.join(folder, file);
    fs.writeFileSync(path.join(folder, file), source);
  }
  const overlay = path.join(folder, 'overlay.json');
  fs.writeFileSync(overlay, JSON.stringify({ Replace: replace }));
  return { GOFLAGS: `-overlay=${overlay} ${GOFLAGS}`.trim(), DEJABUG_REPORTS: folder };
}
