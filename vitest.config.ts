import { defineConfig } from 'vitest/config';

const SLOW = { kubernetes: 'test/kubernetes/**/*.test.js', consumers: 'test/consumers/*.test.js' };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.js'],
          exclude: ['test/kubernetes', 'test/consumers'],
          testTimeout: 120_000,
        },
      },
      ...Object.entries(SLOW).map(([name, files]) => ({
        test: { name, include: [files], testTimeout: 600_000, hookTimeout: 600_000 },
      })),
    ],
  },
});
