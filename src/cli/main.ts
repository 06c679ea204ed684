#!/usr/bin/env node
import path from 'node:path';
import { loadPart } from '../system/load-part.js';
import type * as Program from './parts/all.js';

const args = process.argv.slice(2);
// Agents call search and store most often, so each has a small bundle of its own that starts faster.
const part = args[0] === 'search' || args[0] === 'store' ? args[0] : 'commands';
const { runProgram } = loadPart(path.join(__dirname, 'parts', `${part}.js`), process.env) as typeof Program;
runProgram(args, path.dirname(__dirname));
