// The guard's rules are loaded only for an event that needs them. They are one part of the bundle.
export { guardEdit } from './guard-edit.js';
export { guardShellEdits } from './guard-shell.js';
export { guardStop } from './guard-stop.js';
