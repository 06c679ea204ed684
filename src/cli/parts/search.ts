import { makeProgram } from '../program.js';
import * as search from '../recall/search.js';

export const runProgram = makeProgram({ Recall: { search: async () => search } });
