// Runs one of the workspace's tools from an npm script, installing them first if need be.
import { install, run, stop } from './workspace.js';

const [tool, ...args] = process.argv.slice(2);
if (!tool) stop('Usage: node scripts/workspace/tool.js TOOL [ARGUMENT...]');
install();
run(tool, args);
