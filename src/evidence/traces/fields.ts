/**
 * Forgiving readers for foreign JSON. Exporters omit, null and retype fields freely, and one odd field must not cost
 * the trace. They stand in for schemas here, which would also copy every one of a million spans.
 */
export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The object at a path of keys, or an empty one. */
export function fields(value: unknown, ...keys: string[]): Fields {
  let inner = value;
  for (const key of keys) inner = isFields(inner) ? inner[key] : undefined;
  return isFields(inner) ? inner : {};
}

/** The objects in a list. A lone object counts as a list of one. */
export function records(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isFields) : isFields(value) ? [value] : [];
}

/** The first value that is a number or a text that is not empty, as text. */
export function text(...values: unknown[]): string | undefined {
  for (const value of values) {
    if (typeof value === 'string' && value !== '') return value;
    if (typeof value === 'number') return String(value);
  }
  return undefined;
}

export function number(value: unknown): number | undefined {
  const parsed = typeof value === 'string' && value !== '' ? Number(value) : value;
  return typeof parsed === 'number' && Number.isFinite(parsed) ? parsed : undefined;
}

export function flag(value: unknown): boolean | undefined {
  return typeof value === 'boolean' ? value : undefined;
}

/** Milliseconds, from a number in the given unit or from an ISO date. A date without a zone is in UTC. */
export function time(value: unknown, unitMs = 1): number | undefined {
  const count = number(value);
  if (count !== undefined) return count * unitMs;
  if (typeof value !== 'string') return undefined;
  return number(Date.parse(/(?:Z|[+-]\d\d:?\d\d)$/i.test(value) ? value : `${value}Z`));
}

/** A map that may also be written as `[name, value]` pairs, or as a list of `{name, value}` or `{key, value}`. */
export function pairs(value: unknown): Fields {
  if (!Array.isArray(value)) return fields(value);
  const map: Record<string, unknown> = {};
  for (const item of value) {
    if (Array.isArray(item)) map[String(item[0])] = item[1];
    else if (isFields(item)) map[text(item.key, item.name) ?? ''] = item.value;
  }
  return map;
}
