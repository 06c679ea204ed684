import { blockSections, doctestSections, type Section } from '../system/sections.js';
import type { TestFile } from './literals.js';

/**
 * Separates the tests that a source file holds, in Rust's `#[cfg(test)]`, Vitest's `import.meta.vitest` or a doctest.
 * `product` has spaces in their place, so every offset and line stays the same.
 */
export function splitOffTests(file: string, text: string): { product: string; tests: TestFile } {
  const sections = sectionsOf(file, text);
  const tests = sections.flatMap((section) => (section.name ? section.text : [])).join('');
  // A doctest is inside a string, which the rules do not look into.
  const keeps = ({ name }: Section) => !name || file.endsWith('.py');
  const product = sections.map((section) => (keeps(section) ? section.text : section.text.replace(/./g, ' ')));
  return { product: product.join(''), tests: { file, text: tests } };
}

function sectionsOf(file: string, text: string): Section[] {
  if (file.endsWith('.rs')) return blockSections(text, /^#\[(?:cfg\(test\)|(?:\w+::)?test)\]/);
  if (file.endsWith('.py') && text.includes('>>> ')) return doctestSections(text);
  return text.includes('import.meta.vitest')
    ? blockSections(text, /^if \(import\.meta\.vitest\)/)
    : [{ name: '', text }];
}
