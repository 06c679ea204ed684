import type { Failure } from '../../failure/types.js';
import { MAGIC_PATHS } from '../../git/command.js';
import { readObject } from '../../git/objects.js';
import { type Repository, toTop } from '../../git/repository.js';
import type { Snapshot } from '../../git/snapshot.js';
import { isTestFile } from '../../system/file-roles.js';
import { redact } from '../../system/redact.js';
import { decodeText, plainText } from '../../system/text.js';
import { MEGABYTE } from '../../system/units.js';
import type { SuspectFunction } from '../../why/types.js';
import { findMessageOrigins } from './message-origin.js';

const SECRET_FILE =
  /(?:^|\/)(?:\.env(?:rc|\.(?!example$|sample$|template$)[^/]*)?|[^/]*\.env|\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:secrets?|credentials?|service[_-]?account)(?:\.[\w-]+)*?(?:\.(?:json|ya?ml|toml|ini|txt|xml|properties))|credentials)$|\.(?:pem|key|p12|pfx|jks|keystore|tfvars|tfstate)$|(?:^|\/)\.(?:ssh|aws|gnupg)\//i;
/** Not even a part of a larger file is worth reading it for. */
const LARGEST_FILE = 4 * MEGABYTE;

/** About 2,000 tokens, which is a quarter of the request that an agent would need to read the code itself. */
const EXCERPT_LIMIT = 8000;
const LONGEST_LINE = 240;
/** The lines shown around a frame, and at most around the suspicious line of a function. */
const AROUND = { frame: { before: 15, after: 6 }, suspect: 35 };
const MOST = { frames: 3, suspects: 3 };

interface Span {
  file: string;
  first: number;
  last: number;
}

/** The code that an agent would open first, with line numbers: the likeliest suspects, and the failure's frames. */
export async function excerptSource(
  repository: Repository,
  snapshot: Snapshot,
  failure: Failure | undefined,
  suspects: SuspectFunction[] = [],
): Promise<string> {
  const files = new Map<string, string[] | string>();
  const parts: string[] = [];
  let left = EXCERPT_LIMIT;
  for (const { file, first, last } of joinSpans(await chooseSpans(repository, snapshot, failure, suspects))) {
    const lines = files.get(file) ?? (await readLines(repository, snapshot, file));
    files.set(file, lines);
    if (typeof lines === 'string' || first > lines.length) continue;
    const shown = lines
      .slice(first - 1, last)
      .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
    const part = `--- ${file}\n${numberLines(shown, first)}`;
    if (part.length > left) continue;
    left -= part.length;
    parts.push(part);
  }
  return parts.join('\n');
}

export function numberLines(lines: string[], first = 1): string {
  return lines.map((line, index) => `${first + index}| ${line}`).join('\n');
}

/** The file's redacted lines, or the reason why it is left out. */
export async function readLines(repository: Repository, snapshot: Snapshot, file: string): Promise<string[] | string> {
  const name = toTop(repository, file);
  if (SECRET_FILE.test(name)) return 'it may hold secrets';
  const listed = /^(?:\.\.(?:\/|$)|$)/.test(name) ? '' : await repository.git(['ls-tree', '-l', snapshot, '--', name]);
  const [mode, , id = '', size] = listed.split(/\s+/);
  if (!mode?.startsWith('100')) return 'it is ignored, or no file of the project';
  const ignored = await repository.attempt(['check-ignore', '--quiet', '--no-index', '--', name], {
    env: MAGIC_PATHS,
  });
  if (ignored.exitCode === 0) return 'it is ignored';
  if (Number(size) > LARGEST_FILE) return 'it is too large';
  const text = decodeText(await readObject(repository, id));
  if (text.includes('\0')) return 'it is not text';
  const lines = text.replace(/\n$/, '').split('\n');
  const redacted = redact(lines.join('\n')).split('\n');
  // Only a private key spans lines, and without it the line numbers would be wrong.
  return redacted.length === lines.length
    ? redacted.map((line) => plainText(line).trimEnd())
    : 'it holds a private key';
}

/** Most telling first. The test's own frame is kept however deep the stack is. */
async function chooseSpans(
  repository: Repository,
  snapshot: Snapshot,
  failure: Failure | undefined,
  suspects: SuspectFunction[],
): Promise<Span[]> {
  const functions = suspects.slice(0, MOST.suspects).map(({ file, line, start_line, end_line }) => ({
    file,
    first: Math.max(start_line, line - AROUND.suspect),
    last: Math.min(end_line, line + AROUND.suspect),
  }));
  const frames = (failure?.frames ?? []).flatMap(({ file, line, in_project }) =>
    in_project && line ? spanAround({ file, line }) : [],
  );
  const inTests = frames.filter(({ file }) => isTestFile(file));
  const hasLead = functions.length > 0 || frames.length > inTests.length;
  const leads =
    hasLead || !failure ? functions : (await findMessageOrigins(repository, snapshot, failure.message)).map(spanAround);
  return [...leads.slice(0, 1), ...inTests.slice(-1), ...frames.slice(0, MOST.frames - 1), ...leads.slice(1)];
}

function spanAround({ file, line }: { file: string; line: number }): Span {
  return { file, first: Math.max(1, line - AROUND.frame.before), last: line + AROUND.frame.after };
}

/** Spans that touch become one, in the place of the first. */
function joinSpans(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const { file, first, last } of spans) {
    const touched = joined.find((span) => span.file === file && span.first <= last + 1 && first <= span.last + 1);
    if (touched) Object.assign(touched, { first: Math.min(touched.first, first), last: Math.max(touched.last, last) });
    else joined.push({ file, first, last });
  }
  return joined;
}
