import { defineConfig } from 'vite';

// An SSR build, because library mode would bundle the browser stubs of Node packages.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        index: 'shared/index.ts',
        cli: 'daemon/cli/main.ts',
        'compile-worker': 'daemon/server/compile-worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
