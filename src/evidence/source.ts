import { MAGIC_PATHS } from '../git/command.js';
import { readObject } from '../git/objects.js';
import { type Repository, toTop } from '../git/repository.js';
import type { Snapshot } from '../git/snapshot.js';
import { redact } from '../system/redact.js';
import { decodeText, plainText } from '../system/text.js';
import { MEGABYTE } from '../system/units.js';

const SECRET_FILE =
  /(?:^|\/)(?:\.env(?:rc|\.(?!example$|sample$|template$)[^/]*)?|[^/]*\.env|\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:secrets?|credentials?|service[_-]?account)(?:\.[\w-]+)*?(?:\.(?:json|ya?ml|toml|ini|txt|xml|properties))|credentials)$|\.(?:pem|key|p12|pfx|jks|keystore|tfvars|tfstate)$|(?:^|\/)\.(?:ssh|aws|gnupg)\//i;
/** Not even a part of a larger file is worth reading it for. */
const LARGEST_FILE = 4 * MEGABYTE;

/** About 3,000 tokens, which is a quarter of the request that an agent would need to read the code itself. */
const EXCERPT_LIMIT = 12_000;
const LONGEST_LINE = 240;

/** Some lines of a file, whose path is from the project's root. `last` may lie beyond its end. */
export interface Span {
  file: string;
  first: number;
  last: number;
}

/** The spans with line numbers, in the order given. One that does not fit leaves room for the next. */
export async function excerptSource(repository: Repository, snapshot: Snapshot, spans: Span[]): Promise<string> {
  const parts: string[] = [];
  let left = EXCERPT_LIMIT;
  for (const { span, lines } of await readSpans(repository, snapshot, spans)) {
    const part = `--- ${span.file}\n${numberSpan(lines, span)}`;
    if (part.length > left) continue;
    left -= part.length;
    parts.push(part);
  }
  return parts.join('\n');
}

/** The spans that exist and may be shown, each with all the lines of its file. Spans that touch become one. */
export async function readSpans(repository: Repository, snapshot: Snapshot, spans: Span[]) {
  const files = new Map<string, string[] | string>();
  for (const file of new Set(spans.map(({ file }) => file)))
    files.set(file, await readLines(repository, snapshot, file));
  return joinSpans(spans).flatMap((span) => {
    const lines = files.get(span.file);
    if (!Array.isArray(lines) || span.first > lines.length) return [];
    return { span: { ...span, last: Math.min(span.last, lines.length) }, lines };
  });
}

export function numberSpan(lines: string[], { first, last }: Omit<Span, 'file'>): string {
  const cut = (line: string) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
  return lines
    .slice(first - 1, last)
    .map((line, index) => `${first + index}| ${cut(line)}`)
    .join('\n');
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

/** Spans that touch become one, in the place of the first. */
export function joinSpans(spans: Span[]): Span[] {
  let joined: Span[] = [];
  for (const { file, first, last } of spans) {
    const touched = joined.filter((span) => span.file === file && span.first <= last + 1 && first <= span.last + 1);
    const whole = {
      file,
      first: Math.min(first, ...touched.map((span) => span.first)),
      last: Math.max(last, ...touched.map((span) => span.last)),
    };
    joined = touched[0]
      ? joined.flatMap((span) => (span === touched[0] ? whole : touched.includes(span) ? [] : span))
      : [...joined, whole];
  }
  return joined;
}
