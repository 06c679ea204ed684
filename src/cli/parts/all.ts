import { COMMAND_GROUPS } from '../commands.js';
import { makeProgram } from '../program.js';

export const runProgram = makeProgram(COMMAND_GROUPS);
