export const REDACTED = '[REDACTED]';

/** Whether a value is a placeholder or a variable that stands for a secret, or was redacted already. */
export function isReference(value: string): boolean {
  return REFERENCE.test(value);
}

const REFERENCE =
  /^(?:\$[{(]|\$[A-Za-z_:]+$|\$[A-Z_\d]+$|#?\{|<|%[\w(]+[%)]|%[sv]|\[REDACTED|[*.…]+$|process\.env|os\.environ)/;

const SHORTEST_GENERATED = 15;

/** Whether a value looks made by a machine: it is long, and has digits all over it or few words in it. */
export function looksGenerated(value: string): boolean {
  if (value.length < SHORTEST_GENERATED || !/^[\w+/=.~%|:-]+$/.test(value) || !/[a-z]/i.test(value)) return false;
  if ((value.match(/[a-z]\d+(?=[a-z])/gi)?.length ?? 0) >= 3) return true;
  const inWords = (value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? []).filter(isPronounceable).join('');
  return inWords.length * 2 < value.replace(/[\W_]/g, '').length;
}

/** English words have a vowel in every four letters or so. Hexadecimal digits often do too, and are no words. */
function isPronounceable(word: string): boolean {
  return /[aeiouy]/i.test(word) && !/[^aeiouy]{5}|q[^ul]|[jvxz][^aeiouypct]|^[a-f]+$/i.test(word);
}
