import { makeProgram } from '../program.js';
import { storeCommand } from '../remember/store.js';

export const runProgram = makeProgram({ Remember: { store: async () => storeCommand } });
