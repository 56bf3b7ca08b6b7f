import { defineConfig } from 'vitest/config';
import { assemblyScript } from './scripts/lib/assemblyscript.mjs';

/** How long to wait for a condition. It matters only when a test is failing. */
const patience = Number(process.env.PATIENCE_MS ?? 20_000);

export default defineConfig(({ mode }) => ({
  plugins: [assemblyScript()],
  test: {
    setupFiles: ['tests/support/set-up.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: patience, interval: 25 } },
    // Benchmarks share the tests' fixtures and runner. They print figures, and never fail on one.
    ...(mode === 'bench'
      ? { include: ['tests/bench/*.bench.ts'], fileParallelism: false, disableConsoleIntercept: true, testTimeout: 0 }
      : { include: ['tests/**/*.test.ts'] }),
  },
}));
