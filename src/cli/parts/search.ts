import { openMemory } from '../../memory/location.js';
import { runSearch } from '../recall/run-search.js';
import { makeTerminal, reportExpected } from '../terminal.js';

/** A search with no flag but `--json` needs no argument parser, and so is spared loading one. */
export async function runProgram(args: string[], packageRoot: string): Promise<void> {
  const words = args.slice(1).filter((word) => word !== '--json');
  if (words.length === 0 || words.some((word) => word.startsWith('-') && word !== '-')) {
    const { makeProgram } = await import('../program.js');
    const search = async () => (await import('../recall/search.js')).searchCommand;
    return makeProgram({ Recall: { search } })(args, packageRoot);
  }
  const terminal = makeTerminal({ packageRoot, isJson: args.includes('--json') });
  try {
    await runSearch(terminal, { words, memory: () => openMemory(terminal.context) });
  } catch (error) {
    process.exitCode = reportExpected(error, terminal);
  }
}
