// `npm start` and `npm run sim`: builds the app named first, and becomes its command.
import { pathToFileURL } from 'node:url';
import { buildApp, stop } from './workspace.js';

const [app, ...args] = process.argv.slice(2);
if (app !== 'web' && app !== 'sim')
  stop('Usage: node scripts/workspace/launch.js web|sim [ARGUMENT...]');

const command = buildApp(app);
// npm runs scripts from the root, but a relative path means the caller's folder.
process.chdir(process.env.INIT_CWD ?? '.');
// In this same process, signals and the exit code need no passing on.
process.argv = [process.execPath, command, ...args];
await import(pathToFileURL(command).href);
