import fs from 'node:fs';
import path from 'node:path';
import { readJunitXml } from '../../failure/reports/junit-xml.js';
import type { Test } from '../../failure/test-results.js';
import { readText, statIfPresent } from '../../system/files.js';
import { projectPath } from '../../system/paths.js';
import { MEGABYTE } from '../../system/units.js';

/** Dependencies and compiled code, and the places where a build copies a project's sample reports. */
const NO_REPORTS =
  /^(?:\.git|node_modules|site-packages|vendor|\.?venv|deps|incremental|(?:test-)?classes|resources|fixtures|testdata)$/;
/** Deep enough for `services/api/core/build/test-results/test`. */
const DEEPEST = 7;
const LARGEST = 64 * MEGABYTE;

interface Search {
  root: string;
  cwd: string;
  /** The command and its scripts, which may name a report outside the project. */
  scripts: string;
  /** The start of the run by the file system's clock. An older report is from another run. */
  sinceMs: number;
}

/** The tests in every JUnit XML report that the run wrote, or nothing when it wrote none. */
export function readJunitReports({ root, cwd, scripts, sinceMs }: Search): Test[] | undefined {
  const named = (scripts.match(/[^\s"'=:]+\.xml\b/g) ?? []).map((file) => path.resolve(cwd, file));
  const reports = [...new Set([...named, ...xmlFilesIn(root, DEEPEST)])].flatMap((file) => {
    const stats = statIfPresent(file);
    const isFresh = stats?.isFile() && stats.mtimeMs > sinceMs && stats.size < LARGEST;
    const tests = isFresh ? readJunitXml(readText(file) ?? '') : undefined;
    return tests ? [tests] : [];
  });
  if (reports.length === 0) return undefined;
  return reports.flat().map(({ file, name, status, problem }) => ({
    file: file && projectPath(root, file),
    name,
    status,
    error: problem && (problem.details || [problem.type, problem.message].filter(Boolean).join(': ')),
  }));
}

function xmlFilesIn(folder: string, depth: number): string[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (!entry.isDirectory()) return entry.name.endsWith('.xml') ? [file] : [];
      return depth > 0 && !NO_REPORTS.test(entry.name) ? xmlFilesIn(file, depth - 1) : [];
    });
  } catch {
    // Tests leave folders that cannot be read.
    return [];
  }
}
