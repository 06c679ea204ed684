import type { Command } from 'commander';
import { DEMO_NOTICE, type DemoStep, runDemo } from '../../proof/demo.js';
import { prefixLines } from '../../system/text.js';
import { examples } from '../arguments.js';
import { interruptible } from '../interrupt.js';
import type { Terminal } from '../terminal.js';

export function define(command: Command, { context, isJson, print }: Terminal): void {
  command
    .description('watch a cheat rejected and a fix proven; needs no account')
    .addHelpText('after', examples('demo'))
    .action(async () => {
      const say = (text: string) => isJson || print(text, () => text);
      const steps: DemoStep[] = [];
      say(DEMO_NOTICE);
      await interruptible(async (signal) => {
        for await (const step of runDemo(context, signal)) {
          steps.push(step);
          say(`\n${steps.length}. ${step.title}: ${step.outcome.toUpperCase()}\n${prefixLines('   ', step.detail)}`);
        }
      });
      print({ notice: DEMO_NOTICE, steps }, () => `\nOn a fix of your own: ${context.cli} verify --cmd "npm test"`);
    });
}
