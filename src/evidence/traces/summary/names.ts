import { oneLine } from '../../../system/text.js';
import type { Operation } from '../model.js';
import type { Recording } from '../recording.js';

const MAX_NAME = 200;
const SQL_STRING = /'(?:[^'\\]|\\.|''){0,2000}(?:'|$)/g;
/** In a document query the keys are quoted too, and they stay. */
const JSON_STRING_VALUE = /(?<=[:[,]\s?)"(?:[^"\\]|\\.){0,2000}"(?!\s?:|\.)(?=\s?[,}\]])/g;
const SQL_NUMBER = /(?<![\w$.])\d+(?:\.\d+)?\b/g;
const ID = /(?<=[/:=# ])(?:\d+|(?=[a-f-]{0,64}\d)[\da-f-]{8,64}|[a-z]{1,10}[_-]\d{1,20})(?=[/ ]|$)/gi;

/** Text from the trace, fit to be shown. */
export function shown({ secrets }: Recording, text: string, limit = MAX_NAME): string {
  return oneLine(secrets.remove(text.slice(0, limit * 8)), limit);
}

export function shownName(recording: Recording, operation: Operation): string {
  const { name = '(unnamed)', kind } = operation;
  return shown(recording, kind === 'database' ? withoutStrings(name) : name);
}

export function shownService(recording: Recording, { service }: Operation): string | undefined {
  return service && shown(recording, service);
}

/** A statement's strings are the users' data. */
export function withoutStrings(statement: string): string {
  return statement
    .slice(0, MAX_NAME * 8)
    .replace(SQL_STRING, '?')
    .replace(JSON_STRING_VALUE, '?');
}

/** What stays the same when an operation is done again for another row or id. */
export function shapeOf({ statement, name = '' }: Operation): string {
  if (statement === undefined) return (name.slice(0, MAX_NAME).split('?', 1)[0] ?? '').replace(ID, '{id}');
  return withoutStrings(statement).replace(SQL_NUMBER, '?').replace(ID, '?');
}

export function durationOf({ start, end }: Operation): number {
  return start === undefined || end === undefined ? 0 : Math.max(end - start, 0);
}

export function rounded(milliseconds: number): number {
  return Math.round(milliseconds * 10) / 10;
}
