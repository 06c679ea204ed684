import path from 'node:path';
import { MAGIC_PATHS } from '../../../git/command.js';
import { readObject } from '../../../git/objects.js';
import type { Repository } from '../../../git/repository.js';
import type { Snapshot } from '../../../git/snapshot.js';
import { relativePath } from '../../../system/paths.js';
import { redact } from '../../../system/redact.js';
import { decodeText, estimateTokens, oneLine, plainText } from '../../../system/text.js';
import { MEGABYTE } from '../../../system/units.js';

export interface BundledFile {
  /** Relative to the project's root. */
  file: string;
  form: 'whole' | 'outline' | 'left out';
  /** Its numbered lines, or why it was left out. */
  text: string;
}

const SECRET_FILE =
  /(?:^|\/)(?:\.env(?:rc|\.(?!example$|sample$|template$)[^/]*)?|[^/]*\.env|\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:secrets?|credentials?|service[_-]?account)(?:\.[\w-]+)*?(?:\.(?:json|ya?ml|toml|ini|txt|xml|properties))|credentials)$|\.(?:pem|key|p12|pfx|jks|keystore|tfvars|tfstate)$|(?:^|\/)\.(?:ssh|aws|gnupg)\//i;
/** One outline may take this share of the budget, so that a huge file leaves room for the others. */
const OUTLINE_SHARE = 1 / 8;
const DECLARATION =
  /^\s{0,8}(?:(?:export|pub(?:\(\w+\))?|public|private|protected|static|async|default|abstract) )*(?:function|class|def|fn|func|interface|type|enum|struct|trait|impl|module|namespace|describe|test|it)\b|^(?:export|const|let|var|#{1,3}) |^\s{0,4}(?!(?:if|for|while|switch|catch|else)\b)\w[\w<>[\], *&:]{0,100}\([^;]{0,200}\{\s*$/;
/** Even the outline of a larger file is not worth reading it for. */
const LARGEST_FILE = 4 * MEGABYTE;

/**
 * Files of a snapshot with line numbers, within `budget` tokens. Each gets its outline first, and then, in the order
 * given, is made whole if that fits.
 */
export async function bundleFiles(
  repository: Repository,
  snapshot: Snapshot,
  files: string[],
  budget: number,
): Promise<BundledFile[]> {
  let left = budget;
  const entries: (BundledFile & { whole?: string })[] = [];
  for (const file of new Set(files.map((file) => relativePath(repository.root, path.resolve(repository.root, file))))) {
    const lines = await readLines(repository, snapshot, file);
    if (typeof lines === 'string') {
      entries.push({ file, form: 'left out', text: lines });
      continue;
    }
    const whole = lines.map((line, index) => `${index + 1}| ${line}`).join('\n');
    const outline = outlineOf(lines, Math.min(left, budget * OUTLINE_SHARE));
    left -= estimateTokens(outline);
    entries.push({ file, whole, form: outline ? 'outline' : 'left out', text: outline || 'it does not fit' });
  }
  return entries.map(({ whole, ...entry }) => {
    const extra = estimateTokens(whole ?? '') - (entry.form === 'outline' ? estimateTokens(entry.text) : 0);
    if (whole === undefined || extra > left) return entry;
    left -= extra;
    return { file: entry.file, form: 'whole', text: whole };
  });
}

/** The file's redacted lines, or the reason why it is left out. */
async function readLines(repository: Repository, snapshot: Snapshot, file: string): Promise<string[] | string> {
  const name = relativePath(repository.top, path.join(repository.root, file));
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

function outlineOf(lines: string[], budget: number): string {
  const kept: string[] = [];
  let left = budget;
  for (const [index, line] of lines.entries()) {
    if (!DECLARATION.test(line.slice(0, 300))) continue;
    const entry = `${index + 1}| ${oneLine(line, 140)}`;
    left -= estimateTokens(`${entry}\n`);
    if (left < 0) break;
    kept.push(entry);
  }
  return kept.join('\n');
}
