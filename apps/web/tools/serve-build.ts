import { serveGame } from '../cli/serve';

// The browser tests run against the same server as the liars-dice command.
const [folder = 'dist/game', port = '0'] = process.argv.slice(2);
await serveGame(folder, Number(port));
