// The faulty functions of a fix: those that its diff changes, found by each language's own parser.
import { execFileSync } from 'node:child_process';
import ts from 'typescript';
import { git } from '../proof/cases.mjs';

const PYTHON_FUNCTIONS = `import ast, json, sys
nodes = [n for n in ast.walk(ast.parse(sys.stdin.read())) if isinstance(n, (ast.FunctionDef, ast.AsyncFunctionDef))]
print(json.dumps([[n.name, n.lineno, n.end_lineno] for n in nodes]))`;

/** `nameAt` gives the innermost named function around a line of the commit's parent, as `file:name:line`. */
export function labelFix(clone, { commit, test_files }) {
  const functions = new Map();
  const nameAt = (file, first, last = first) => {
    if (!functions.has(file)) functions.set(file, functionsOf(file, readFile(clone, `${commit}^:${file}`)));
    const around = functions.get(file).filter(([, start, end]) => start <= first && last <= end);
    const [name, start] = around.sort((one, other) => other[1] - one[1])[0] ?? [];
    return name && `${file}:${name}:${start}`;
  };
  const files = git(clone, 'diff', '--name-only', '--diff-filter=M', `${commit}^`, commit).split('\n');
  const sources = files.filter((file) => /\.(?:[cm]?[jt]s|py)$/.test(file) && !test_files.includes(file));
  const faulty = sources.flatMap((file) => {
    const hunks = git(clone, 'diff', '-U0', '-w', `${commit}^`, commit, '--', file).split(/^@@ -/m).slice(1);
    return hunks.flatMap((hunk) => {
      const [, start, count = 1] = /^(\d+)(?:,(\d+))?/.exec(hunk).map((part) => part && Number(part));
      if (!/^[+-]\s*(?![\s*#]|\/[/*]|$)/m.test(hunk)) return [];
      // Lines that are only added belong to the function that holds both their neighbours.
      if (count === 0) return nameAt(file, start, start + 1) ?? [];
      return Array.from({ length: count }, (_, at) => nameAt(file, start + at) ?? []).flat();
    });
  });
  return { faulty: new Set(faulty), nameAt };
}

function readFile(clone, name) {
  try {
    return git(clone, 'show', name);
  } catch {
    return '';
  }
}

function functionsOf(file, text) {
  if (file.endsWith('.py')) return JSON.parse(execFileSync('python3', ['-c', PYTHON_FUNCTIONS], { input: text }));
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const lineAt = (position) => source.getLineAndCharacterOfPosition(position).line + 1;
  const found = [];
  const visit = (node) => {
    const name = ts.isConstructorDeclaration(node)
      ? node.parent.name
      : (node.name ?? node.parent?.name ?? node.parent?.left);
    if (ts.isFunctionLike(node) && node.body && name)
      found.push([name.getText(), lineAt(node.getStart()), lineAt(node.end)]);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}
