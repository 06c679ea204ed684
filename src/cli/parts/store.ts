import { makeProgram } from '../program.js';
import * as store from '../remember/store.js';

export const runProgram = makeProgram({ Remember: { store: async () => store } });
