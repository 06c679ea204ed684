import type { Flow } from '../runs/flow.js';
import { assessFlow } from './assess/flow.js';
import { rivalsFlow } from './debug-mode/flow.js';
import { handFlow } from './debug-mode/hand/flow.js';
import { fixFlow } from './fix/flow.js';

/** Every flow, by the name that its runs are logged under. */
export const FLOWS: Record<string, Flow> = {
  fix: fixFlow,
  'debug-mode': rivalsFlow,
  'debug-mode-by-hand': handFlow,
  assess: assessFlow,
};
