import type { Command } from 'commander';
import { examples } from '../arguments.js';
import { defineSearch } from '../recall/search.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, terminal: Terminal): void {
  const { cli } = terminal.context;
  command
    .description('search before debugging, and show the steps that follow')
    .addHelpText('after', examples('debug "search filters do nothing"'));
  defineSearch(command, terminal, () => [
    '\nNext, with your failing command in place of "npm test":',
    `  before you edit   ${cli} verify --start --cmd "npm test"`,
    `  after the fix     ${cli} verify --cmd "npm test" --cause "why it failed"`,
    `  or leave it to agents: ${cli} fix --cmd "npm test"`,
  ]);
}
