import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import { HELP, parseCommand } from './command';
import { serveGame } from './serve';

async function run(): Promise<void> {
  const command = parseCommand(process.argv.slice(2));
  if (command.kind === 'help') return console.log(HELP);
  if (command.kind === 'version') return console.log(manifest.version);
  const folder = fileURLToPath(new URL('./game/', import.meta.url));
  if (!existsSync(`${folder}index.html`)) {
    throw new Error(`The built game is missing from ${folder}. Build or install it again.`);
  }
  const { url } = await serveGame(folder, command.port);
  console.log(`Liar's Dice is ready at ${url}\nPress Ctrl-C to stop.`);
}

run().catch((error: unknown) => {
  console.error(`liars-dice: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
