import path from 'node:path';
import { type FilePatch, splitPatch } from '../git/patch.js';
import { isCode, roleOf } from '../system/file-roles.js';
import { relativePath } from '../system/paths.js';
import { topOf } from '../system/project.js';
import { REDACTED } from '../system/redact.js';
import type { Incident } from './incident.js';
import type { LeftOut } from './left-out.js';
import type { Memory } from './location.js';
import { makeOwnershipTest } from './owner.js';

/** Shorter lines and values of a private file, such as `}` or `true`, say nothing and occur in any text. */
const SHORTEST_QUOTE = 12;
/** Each line costs a search of the record's text. */
const MOST_QUOTES = 5000;

/** Takes the content of private files out of incidents, and names those files in `left_out`. Others are returned as is. */
export async function withholdPrivateFiles(memory: Memory, incidents: Incident[]): Promise<Incident[]> {
  const { context, project } = memory;
  const contents = incidents.map((incident) => contentsOf(memory, incident));
  const files = contents.flat().map(({ place }) => place);
  if (files.length === 0) return incidents;
  // Loaded only here, because it starts git, which most calls of `store` never need.
  const { findPrivateFiles, wasCommitted } = await import('./private-files.js');
  const reasons = await findPrivateFiles(memory, files);
  const isMine = makeOwnershipTest(memory);
  const results: Incident[] = [];
  for (const [at, incident] of incidents.entries()) {
    const withheld: Withheld[] = [];
    for (const content of contents[at] ?? []) {
      const reason = reasons.get(content.place);
      // This checkout knows nothing about another project's files but their names.
      if (!reason || (reason !== 'credentials' && !isMine(incident.project_ids))) continue;
      const isAllowed =
        reason === 'untracked' &&
        (isNeeded(incident, content.file) || (await wasCommitted(context, content.place, topOf(project))));
      if (!isAllowed) withheld.push({ ...content, reason });
    }
    results.push(withheld.length > 0 ? without(incident, withheld) : incident);
  }
  return results;
}

/** What a record holds of one file: a part of its patch, or the snippet of its cause. */
interface Content extends Pick<FilePatch, 'hunks'> {
  /** From the project's root. */
  file: string;
  place: string;
  text: string;
}
type Withheld = Content & LeftOut;

function contentsOf({ project }: Memory, incident: Incident): Content[] {
  const { root } = project;
  const { proof, patch, root_cause } = incident;
  const { file, code_snippet: text } = root_cause;
  const from = (base: string) => (part: Omit<Content, 'place'>) => {
    const place = path.resolve(base, part.file);
    return { ...part, place, file: relativePath(root, place) };
  };
  return [
    // A proof's paths start at the top of the repository.
    ...splitPatch(proof?.patch ?? '').map(from(topOf(project))),
    ...splitPatch(patch ?? '').map(from(root)),
    ...(file && text ? [{ file, text, hunks: [] }].map(from(root)) : []),
  ].filter((content) => content.hunks.length > 0 || content.text === text || content.text.includes('GIT binary patch'));
}

/** Whether an untracked file belongs to the fix. */
function isNeeded(incident: Incident, file: string): boolean {
  const { proof, source } = incident;
  if (roleOf(file) === 'test' || source?.kind === 'git') return true;
  // The prover has tried the command without it, and says so by listing what it left out.
  if (proof?.left_out) return true;
  // An edit made between a failure and its pass is part of the fix, but only source code is safe to quote.
  if (!proof) return isCode(file);
  // A proof of 0.9.0 holds every untracked file. Keep a source file that the command or the rest of the change names.
  const others = splitPatch(proof.patch).filter((part) => path.basename(part.file) !== path.basename(file));
  const words = [proof.command, ...others.map(({ text }) => text)].join('\n').split(/[^\w-]+/);
  return isCode(file) && words.includes(path.parse(file).name);
}

function without(incident: Incident, withheld: Withheld[]): Incident {
  const { proof: _proof, patch: _patch, ...rest } = incident;
  const clean: Incident = blankQuotes(rest, withheld);
  const { proof, patch } = incident;
  const cut = (diff: string) => withheld.reduce((kept, { text }) => kept.replace(text, ''), diff);
  const leftOut = [...new Map(withheld.map(({ file, reason }) => [file, { file, reason }])).values()];
  if (withheld.some(({ text }) => text === incident.root_cause.code_snippet)) delete clean.root_cause.code_snippet;
  // Capture describes a small change by quoting it.
  const quoted = leftOut.find(({ file }) => clean.fix.approach.startsWith(`In ${file}, `));
  if (quoted && /^In .*, (?:replaced|added|removed) `/.test(clean.fix.approach))
    clean.fix.approach = `Changed ${quoted.file}.`;
  return {
    ...incident,
    ...clean,
    ...(patch !== undefined && { patch: cut(patch) || undefined }),
    ...(proof
      ? { proof: { ...proof, patch: cut(proof.patch), left_out: [...(proof.left_out ?? []), ...leftOut] } }
      : { left_out: [...(incident.left_out ?? []), ...leftOut] }),
  };
}

/** A failure's output may quote a private file, in a code frame or in an assertion's values. */
function blankQuotes<T>(record: T, withheld: Withheld[]): T {
  const quotes = withheld
    .flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))
    .slice(0, MOST_QUOTES)
    .flatMap((line) => [line.slice(1).trim(), /[=:]\s*["'`]?([^"'`]+)/.exec(line)?.[1]?.trim() ?? ''])
    .filter((quote) => quote.length >= SHORTEST_QUOTE);
  return JSON.parse(JSON.stringify(record), (key, value) =>
    typeof value === 'string' && /^(?:symptom|message|approach|description|summary|code_snippet)$/.test(key)
      ? quotes.reduce((text, quote) => text.replaceAll(quote, REDACTED), value)
      : value,
  );
}
