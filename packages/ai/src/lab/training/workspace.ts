import { zeros } from '../../ranges/numbers';
import compiled from './kernels.wasm.json';

/** The functions of `kernels/kernels.ts`, which documents them. All take numbers and return nothing. */
export type Kernels = Readonly<
  Record<
    | 'multiply'
    | 'multiplyByTransposed'
    | 'keepWherePositive'
    | 'softmax'
    | 'expect'
    | 'pushRareMoves'
    | 'addPolicySlopes',
    (...numbers: number[]) => void
  >
>;

// The part of WebAssembly that is used, since its own types come only with the DOM's.
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

export const FLOAT_BYTES = 4;
const PAGE_BYTES = 65_536;
/** Enough for the longest line at the largest table. Pages that are never touched cost nothing. */
const PAGES = 2048;

/** Some floats in the workspace. Kernels take `at`, and TypeScript reads and writes `values`. */
export interface Block {
  readonly at: number;
  readonly values: Float32Array;
}

export function listOf(values: Float32Array, from: number, length: number): number[] {
  const list = zeros(length);
  for (let at = 0; at < length; at++) list[at] = values[from + at] ?? 0;
  return list;
}

/** `set` leaves compiled code on every call, which costs more than copying a short list. */
export function write(values: Float32Array, from: number, list: readonly number[]): void {
  for (let at = 0; at < list.length; at++) values[from + at] = list[at] ?? 0;
}

/** The kernels and their memory. Lasting blocks come from its top, and passing ones from a stack. */
export class Workspace {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private stack = 0;
  private lasting = PAGES * PAGE_BYTES;

  constructor() {
    const memory = new WebAssembly.Memory({ initial: PAGES });
    const module = new WebAssembly.Module(Uint8Array.from(compiled));
    this.kernels = new WebAssembly.Instance(module, { env: { memory } }).exports;
    this.buffer = memory.buffer;
  }

  /** Zeros that stay for good. */
  keep(floats: number): Block {
    this.lasting -= alignedBytes(floats);
    return { at: this.lasting, values: new Float32Array(this.buffer, this.lasting, floats) };
  }

  /** Zeros that stay until the `scoped` call in which they were taken returns. */
  take(floats: number): Block {
    const at = this.stack;
    this.stack += alignedBytes(floats);
    return { at, values: new Float32Array(this.buffer, at, floats).fill(0) };
  }

  scoped<Result>(work: () => Result): Result {
    const { stack } = this;
    try {
      return work();
    } finally {
      this.stack = stack;
    }
  }
}

/** Whole cache lines, so that no vector straddles two. */
function alignedBytes(floats: number): number {
  return Math.ceil((floats * FLOAT_BYTES) / 64) * 64;
}

let ofThread: Workspace | undefined;

/** This thread's workspace, made when it first trains. */
export function threadWorkspace(): Workspace {
  ofThread ??= new Workspace();
  return ofThread;
}
