import { gzipSync } from 'node:zlib';
import { stop } from '../workspace/workspace.js';
import { minifiedBundle } from './bundle';

const LIMIT = 6000;
const PLAYING = 'applyAction, createMatch, legalBids, minimumQuantity, rollAction, RULE_SETS';

function gzippedSize(exported: string): number {
  return gzipSync(minifiedBundle(`export ${exported} from '@liars-dice/rules';`)).length;
}

const size = gzippedSize(`{ ${PLAYING} }`);
console.log(`@liars-dice/rules, minified and gzipped: ${size} bytes to play matches`);
console.log(`(limit ${LIMIT}), and ${gzippedSize('*')} bytes for all of it.`);
if (size > LIMIT) stop(`That is ${size - LIMIT} bytes over the limit.`);
