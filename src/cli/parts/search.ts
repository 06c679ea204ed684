import { makeProgram } from '../program.js';
import { searchCommand } from '../recall/search.js';

export const runProgram = makeProgram({ Recall: { search: async () => searchCommand } });
