// Compiles kernels.ts. Run as a program, it stores the result where the trainer loads it.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @returns {Promise<number[]>} The bytes of the WebAssembly module. */
export async function compileKernels() {
  let bytes = [];
  const options = ['-O3', '--runtime', 'stub', '--enable', 'simd', '--importMemory', '--noAssert'];
  const { error, stderr } = await asc.main(
    ['kernels.ts', '--baseDir', here('.'), '--outFile', 'kernels.wasm', ...options],
    {
      writeFile(_, contents) {
        bytes = [...contents];
      },
    },
  );
  if (error) throw new Error(stderr.toString());
  return bytes;
}

if (process.argv[1] === here('compile.js')) {
  const text = `${JSON.stringify(await compileKernels())}\n`;
  writeFileSync(here('../src/lab/training/kernels.wasm.json'), text);
}
