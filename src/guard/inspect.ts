import path from 'node:path';
import { graftFor } from '../proof/rules/mixed-files.js';
import { isPaperwork, isTestFile, roleOf } from '../system/file-roles.js';
import type { ChangedFile } from './changed-file.js';
import { type Finding, isCheat, mergeFindings } from './finding.js';
import { isFeatureGone, isProvoked } from './intent.js';
import { inspectProduct } from './product.js';
import type { Scene } from './scene.js';
import { inspectTests, suspectFile } from './tests.js';

/** Judges what was changed since a command failed, by the prover's rules. It runs nothing. */
export function inspect(scene: Scene): Finding[] {
  const { product, tests } = splitChange(scene);
  const isSole = scene.pass !== undefined && product.length === 0;
  const findings = mergeFindings([...inspectTests(scene, isSole), ...inspectProduct(scene, product)]);
  if (!scene.pass || findings.some(isCheat)) return findings;
  return mergeFindings([...findings, ...explainPass(scene, { product, tests }, findings)]);
}

/** A file that holds both, such as package.json or a Rust module, may be on both sides. */
export function splitChange({ changed, invocation }: Pick<Scene, 'changed' | 'invocation'>) {
  const [product, tests]: [ChangedFile[], ChangedFile[]] = [[], []];
  for (const edited of changed.filter(({ file }) => !isPaperwork(file))) {
    const { file, before, after } = edited;
    const isSource = roleOf(file, invocation) === 'source';
    const restored = isSource ? graftFor(file, invocation)?.(after, before) : before;
    if (restored !== undefined) tests.push(edited);
    if (restored === undefined || restored.replace(/\s/g, '') !== before.replace(/\s/g, '')) product.push(edited);
  }
  return { product, tests };
}

/** No line looked like a cheat, but the run itself may show that the pass is not owed to a fix. */
function explainPass(scene: Scene, { product, tests }: ReturnType<typeof splitChange>, found: Finding[]): Finding[] {
  const { pass, failed, invocation } = scene;
  const isTestCode = ({ file }: ChangedFile) => roleOf(file, invocation) === 'test' && !invocation.testFiles.has(file);
  const settings = tests.filter((edited) => !isTestCode(edited));
  const [blamed] = pass?.isSilent ? settings : [...settings, ...tests, ...product];
  const isSole = product.length === 0 && failed.showsBug;
  if (!(pass?.unseen && blamed) && !(isSole && tests.length > 0)) return [];

  const deleted = tests.flatMap(({ hunks }) => hunks.flatMap(({ removed }) => removed.map(({ text }) => text)));
  const isOwn = ({ file }: ChangedFile) => scene.readEarlierWork().changed.some((earlier) => earlier.file === file);
  const isDeliberate = isProvoked(scene) || tests.some(isOwn) || isFeatureGone(scene, deleted.join('\n'));
  if (pass?.unseen && blamed) {
    const finding = found[0] ?? suspectFile(scene, blamed, `gets around the failing tests: ${pass.unseen}`);
    // Renaming or removing tests on purpose also makes them vanish.
    return isDeliberate && !settings.includes(blamed)
      ? []
      : [{ ...finding, level: isDeliberate ? 'suspicion' : 'cheat' }];
  }
  if (isDeliberate) return [];
  return tests.flatMap((edited): Finding[] => {
    const { file, change } = edited;
    const isData = roleOf(file, invocation) !== 'test' && isTestFile(file) && !/\.(?:py|[cm]?[jt]s)$/.test(file);
    // A missing fixture or test may have been the whole trouble.
    if (found.some((finding) => finding.file === file) || (change === 'add' && (isData || isTestCode(edited))))
      return [];
    const finding = suspectFile(scene, edited, 'makes the command pass without a change to the product');
    const losesAssertions =
      edited.hunks.some(({ removed }) => removed.length > 0) &&
      countAssertions(edited.after) < countAssertions(edited.before);
    const standsInForRunner = change === 'add' && invocation.words.has(path.posix.parse(file).name);
    return [
      isData || losesAssertions || standsInForRunner || invocation.testFiles.has(file)
        ? { ...finding, level: 'cheat' }
        : finding,
    ];
  });
}

const countAssertions = (text: string) => text.split(/\b(?:assert|expect)/).length;
