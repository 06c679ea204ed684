export * from './library/assess.js';
export * from './library/config.js';
export * from './library/evidence.js';
export * from './library/keywords.js';
export type * from './library/options.js';
export type * from './library/records.js';
export type * from './library/results.js';
export * from './library/retrieval.js';
// Every search uses the index, so there is nothing more to scale.
export { checkMemory as checkMemoryScaled } from './library/retrieval.js';
export * from './library/review.js';
export * from './library/sessions.js';
export * from './library/storage.js';
export * from './library/why.js';
export { DejabugError } from './system/errors.js';
