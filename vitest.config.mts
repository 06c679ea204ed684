import { defineConfig } from 'vitest/config';

const slow = ['test/**/*.slow.test.ts'];
const exclude = ['**/node_modules/**', 'test/fixtures/**'];

export default defineConfig({
  test: {
    maxWorkers: 3,
    // Loading src/ anew for each file would cost more than most files' tests. A test must undo what it changes in this process.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: [...exclude, ...slow] } },
      { extends: true, test: { name: 'slow', include: slow, exclude } },
    ],
  },
});
