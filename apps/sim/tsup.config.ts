import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    cli: 'src/cli.ts',
    worker: 'src/worker.ts',
    reaper: 'src/run/reaper.ts',
    'module-host': 'src/bots/module-host.ts',
  },
  format: 'esm',
  target: 'node20',
  noExternal: [/^@liars-dice\//],
  clean: true,
});
