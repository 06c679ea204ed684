import fs from 'node:fs';
import path from 'node:path';
import { DejabugError } from '../system/errors.js';
import { readText } from '../system/files.js';
import type { Checked } from '../system/schema.js';
import { isHidden } from './forgotten.js';
import { checkId } from './ids.js';
import type { Incident } from './incident.js';
import { type Memory, withWarningsTo } from './location.js';
import type { Pattern } from './pattern.js';
import { readIncident, readPattern } from './read-record.js';
import {
  derivedPatternsFolder,
  describeDamage,
  type RecordType,
  recordFolders,
  recordKey,
  recordNames,
} from './sources.js';

type Reader<T> = (file: string) => Checked<T> | undefined;

export function loadIncident(memory: Memory, id: string): Incident | undefined {
  return loadFirst(filesWithId(memory, 'incident', id), readIncident);
}

export function loadPattern(memory: Memory, id: string): Pattern | undefined {
  return loadFirst(filesWithId(memory, 'pattern', id), readPattern);
}

/** Every incident, archived ones too, newest first. A damaged file is named in a warning. */
export function loadAllIncidents(memory: Memory): Incident[] {
  return loadAll(memory, foldersOf(memory, 'incident'), readIncident).sort((a, b) => b.timestamp - a.timestamp);
}

/** The incidents whose files hold one of these texts. The others are not parsed, which saves most of the time. */
export function loadIncidentsWith(memory: Memory, texts: string[]): Incident[] {
  const spellings = texts.map((text) => JSON.stringify(text).slice(1, -1));
  return loadAll(memory, foldersOf(memory, 'incident'), (file) => {
    const content = ifReadable(file);
    return content === undefined || spellings.some((text) => content.includes(text)) ? readIncident(file) : undefined;
  });
}

export function loadAllPatterns(memory: Memory): Pattern[] {
  return loadAll(memory, foldersOf(memory, 'pattern'), readPattern);
}

/** The patterns as their files in `patterns/` have them. The index names any that is damaged. */
export function loadStoredPatterns(memory: Memory): Pattern[] {
  const folders = foldersOf(memory, 'pattern').filter((folder) => folder !== derivedPatternsFolder(memory));
  return loadAll(
    withWarningsTo(memory, () => {}),
    folders,
    readPattern,
  );
}

export function unknownId({ context, root }: Memory, id: string): DejabugError {
  return new DejabugError(`There is no ${id} in ${root}.`, `Find the id with: ${context.cli} list`);
}

/** Every copy of a record, in order of precedence. */
export function filesWithId(memory: Memory, type: RecordType, id: string): string[] {
  const folders = foldersOf(memory, type);
  const wanted = `${checkId(id)}.json`;
  const namesIn = (folder: string) =>
    type === 'pattern'
      ? recordNames(folder)
          .sort()
          .filter((name) => recordKey(name) === recordKey(wanted))
      : [wanted];
  const named = folders.flatMap((folder) => namesIn(folder).map((name) => path.join(folder, name)));
  const present = named.filter((file) => fs.existsSync(file) && !isHidden(memory, file));
  if (present.length > 0) return present;
  // A file written by hand may not be named after its id. Files with generated names always are, so they are skipped.
  return folders
    .flatMap((folder) =>
      recordNames(folder)
        .filter((name) => !GENERATED_NAME.test(name))
        .map((name) => path.join(folder, name)),
    )
    .filter((file) => {
      if (isHidden(memory, file)) return false;
      const record = type === 'incident' ? readIncident(file) : readPattern(file);
      return record?.ok && record.value[`${type}_id`] === id;
    });
}

const GENERATED_NAME = /_(?:\d{8}_\d{6}_[a-z0-9]{4}|[0-9a-f]{12})\.json$/;

/** `readIncident` says what is wrong with a file that cannot be read. */
function ifReadable(file: string): string | undefined {
  try {
    return readText(file);
  } catch {
    return undefined;
  }
}

function loadFirst<T>([file]: string[], read: Reader<T>): T | undefined {
  const record = file === undefined ? undefined : read(file);
  if (record?.ok === false)
    throw new DejabugError(`${file} cannot be read: ${record.problem}.`, 'Mend or delete that file.');
  return record?.value;
}

function foldersOf(memory: Memory, type: RecordType): string[] {
  return recordFolders(memory).flatMap((source) => (source.type === type ? [source.folder] : []));
}

function loadAll<T>(memory: Memory, folders: string[], read: Reader<T>): T[] {
  const records = new Map<string, T>();
  for (const folder of folders) {
    for (const name of recordNames(folder).sort()) {
      const [file, key] = [path.join(folder, name), recordKey(name)];
      const record = records.has(key) || isHidden(memory, file) ? undefined : read(file);
      if (record?.ok) records.set(key, record.value);
      else if (record) memory.context.warn(describeDamage(file, record.problem));
    }
  }
  return [...records.values()];
}
