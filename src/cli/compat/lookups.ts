import { fileContextOf, fileHistory, renderFileHistory } from '../../recall/views/file-history.js';
import { withView } from '../../recall/views/open.js';
import { renderSessionContext, sessionContextOf, summarize } from '../../recall/views/summary.js';
import { type Define, memoryOption } from '../command.js';
import { defineSearch } from '../recall/search.js';

export const debugCommand: Define = (command, terminal) => {
  const { cli } = terminal.context;
  command
    .description('search before debugging, and show the steps that follow')
    .examples('debug "search filters do nothing"');
  defineSearch(command, terminal, () => [
    '\nNext, with your failing command in place of "npm test":',
    `  before you edit   ${cli} verify --start --cmd "npm test"`,
    `  after the fix     ${cli} verify --cmd "npm test" --cause "why it failed"`,
    `  or leave it to agents: ${cli} fix --cmd "npm test"`,
  ]);
};

export const checkFileCommand: Define = (command, terminal) => {
  const { context } = terminal;
  const memory = memoryOption(command, terminal);
  command
    .description("show a file's past incidents")
    .argument('<file>', 'its path; former names are followed')
    .examples('check-file src/api/users.ts')
    .action(async (file: string) => {
      const history = await fileHistory(memory(), file);
      terminal.print(fileContextOf(context, history), () => renderFileHistory(context, history));
    });
};

export const sessionContextCommand: Define = (command, terminal) => {
  const memory = memoryOption(command, terminal);
  command
    .description('show what an agent is told when a conversation starts')
    .examples('session-context --json')
    .action(async () => {
      const summary = await withView(memory(), summarize);
      terminal.print(
        sessionContextOf(terminal.context, summary),
        () => renderSessionContext(terminal.context, summary) || 'The memory is empty, so an agent is told nothing.',
      );
    });
};
