// Redraws the README's pictures from what the built CLI really prints. Run `npm run bundle` first.
// Usage: node scripts/pictures.mjs [PROJECT]. With a project, Chromium also photographs the report on its memory.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { CLI, makeScratch } from '../bench/scratch.mjs';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const IMAGES = path.join(ROOT, 'docs', 'images');
const COMMAND = 'node --test';
const TERMINAL = { columns: 114, characterWidth: 7.85, lineHeight: 19, margin: 20 };
/** The first pattern that matches a line gives its colour. */
const COLOURS = [
  [/^#/, '#8b949e'],
  [/^\$/, '#79c0ff'],
  [/^OVERFITTED|^ +in failing test:/, '#ff7b72'],
  [/^PROVEN|KNOWN_FIX|^ +in passing test:/, '#7ee787'],
  [/^/, '#e6edf3'],
];

const { root, cwd, env, remove } = makeScratch();
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=Example', '-c', 'user.email=dev@example.com', ...args], { cwd, env });
const dejabug = (args, options) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, env, encoding: 'utf8', ...options });
try {
  fs.mkdirSync(IMAGES, { recursive: true });
  fs.cpSync(path.join(ROOT, 'examples', 'off-by-one'), cwd, { recursive: true });
  git('add', '--all');
  git('commit', '--message=Add paging');
  fs.writeFileSync(path.join(IMAGES, 'terminal.svg'), drawTerminal(recordSession()));
  if (process.argv[2]) await photographReport(process.argv[2]);
} finally {
  remove();
}

function recordSession() {
  const withPatch = (name, run) => {
    const patch = path.join(ROOT, 'examples', 'patches', `${name}.patch`);
    git('apply', patch);
    const lines = run();
    git('apply', '--reverse', patch);
    return lines;
  };
  const verify = ['verify', '--cmd', COMMAND, '--suite', 'auto'];
  const account = ['--cause', 'slice() excludes its end already', '--fix', 'Drop the - 1'];
  return [
    '# A cheat is stopped',
    ...withPatch('hard-coded', () => excerpt(verify, /^OVERFITTED.*\n.*/m)),
    '',
    '# The cause is shown, with its values',
    ...excerpt(['why', '--cmd', COMMAND], /^Suspects(?:.*\n)+?.*passing test:.*/m),
    '',
    '# The real fix is proven, and stored',
    ...withPatch('fix', () => excerpt([...verify, ...account], /^PROVEN.*/m)),
    '',
    '# When the bug comes back, it is recalled',
    ...excerpt(['run', '--', ...COMMAND.split(' ')], /^dejabug: KNOWN_FIX(?:.*\n)+?This fix was reverted.*/m),
  ];
}

/** The command line, and the part of its output that `wanted` matches. */
function excerpt(args, wanted) {
  const { stdout, stderr } = dejabug(args);
  const [shown] = wanted.exec(stdout + stderr) ?? [];
  if (!shown) throw new Error(`"dejabug ${args[0]}" printed nothing like ${wanted}:\n${stdout}${stderr}`);
  return [`$ dejabug ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`, ...shown.split('\n')];
}

function drawTerminal(lines) {
  const { columns, characterWidth, lineHeight, margin } = TERMINAL;
  const rows = lines.flatMap((line) => {
    const [, colour] = COLOURS.find(([pattern]) => pattern.test(line));
    const pieces = line.match(new RegExp(`.{1,${columns}}(?: |$)`, 'g')) ?? [''];
    return pieces.map((piece, at) => ({ colour, text: (at > 0 ? '    ' : '') + piece.trimEnd() }));
  });
  const [width, height] = [Math.ceil(columns * characterWidth + 2 * margin), rows.length * lineHeight + 2 * margin];
  const texts = rows.map(({ colour, text }, at) => {
    const escaped = text.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);
    return `<text x="${margin}" y="${margin + (at + 0.75) * lineHeight}" fill="${colour}" xml:space="preserve">${escaped}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13">
<title>dejabug in a terminal</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${texts.join('\n')}
</svg>
`;
}

async function photographReport(project) {
  const page = path.join(root, 'bugs.html');
  const { status, stderr } = dejabug(['report', '--out', page], { cwd: project });
  if (status !== 0) throw new Error(stderr);
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium || command -v google-chrome'], {
    encoding: 'utf8',
  });
  const browser = await chromium.launch({ executablePath: executablePath.trim(), env });
  try {
    const tab = await browser.newPage({ viewport: { width: 1000, height: 860 } });
    await tab.goto(pathToFileURL(page).href);
    await tab.screenshot({ path: path.join(IMAGES, 'report.png') });
  } finally {
    await browser.close();
  }
}
