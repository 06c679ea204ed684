import type { Define } from '../command.js';
import { defineAgentCommands } from '../debug-mode/agents.js';
import { defineReproCommands } from '../debug-mode/repro.js';
import { defineRunCommands } from '../debug-mode/run.js';
import { defineTrackCommands } from '../debug-mode/tracks.js';

export const debugModeCommand: Define = (command, terminal) => {
  command
    .description('for a hard bug: two rival tracks, a prover and a judge')
    .examples(
      'debug-mode run "totals are off by a cent" --cmd "npm test"',
      'debug-mode init .',
      'debug-mode diff track-a',
    );
  defineRunCommands(command.commandsGroup('With agents:'), terminal);
  defineTrackCommands(command.commandsGroup('Tracks, also by hand:'), terminal);
  defineAgentCommands(command.commandsGroup('One agent at a time:'), terminal);
  defineReproCommands(command.commandsGroup('Reproducing:'), terminal);
};
