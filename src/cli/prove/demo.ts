import { DEMO_NOTICE, type DemoStep, runDemo } from '../../proof/demo.js';
import { prefixLines } from '../../system/text.js';
import type { Define } from '../command.js';
import { interruptible } from '../interrupt.js';

export const demoCommand: Define = (command, { context, isJson, print }) => {
  command
    .description('watch two cheats rejected and a fix proven; needs no account')
    .examples('demo')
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
};
