/** The kernels' WebAssembly, with the memory and the few functions that Numba's code expects around it. */

const PAGE = 65_536; // bytes
const STACK_TOP = 2 * 2 ** 20; // the module's constants lie at the bottom, and its stack grows down to them
// Numba's record of an allocation has a count of references at its start, and the address of the data here.
const [DATA_FIELD, RECORD_SIZE, ALIGNMENT] = [16, 32, 32];

/** `mathOf` gives a function of C's mathematics by its name. */
export async function loadKernels(module: WebAssembly.Module, mathOf: (name: string) => unknown) {
  const memory = new WebAssembly.Memory({ initial: STACK_TOP / PAGE });
  const stack = new WebAssembly.Global({ value: "i32", mutable: true });
  const view = () => new DataView(memory.buffer);
  const heap = new Heap(memory);
  const runtime: WebAssembly.ModuleImports = {
    __linear_memory: memory,
    __stack_pointer: stack,
    NRT_MemInfo_alloc_aligned(size: bigint) {
      const record = heap.allocate(RECORD_SIZE + Number(size));
      view().setBigInt64(record, 1n, true);
      view().setUint32(record + DATA_FIELD, record + RECORD_SIZE, true);
      return record;
    },
    NRT_MemInfo_call_dtor: (record: number) => heap.free(record),
    /** Multiplies two numbers of 128 bits, each given as its low and its high half. */
    __multi3(product: number, aLow: bigint, aHigh: bigint, bLow: bigint, bHigh: bigint) {
      const whole = ((aHigh << 64n) + BigInt.asUintN(64, aLow)) * ((bHigh << 64n) + BigInt.asUintN(64, bLow));
      view().setBigInt64(product, whole, true);
      view().setBigInt64(product + 8, whole >> 64n, true);
    },
    /** Works out the strides of a reshaped array, which in Numba is always a contiguous one. */
    numba_attempt_nocopy_reshape(...[, , , axes, shapeAt, stridesAt, itemSize]: Reshaping) {
      const numbersAt = (address: number) => new BigInt64Array(memory.buffer, address, Number(axes));
      const shape = numbersAt(shapeAt);
      const strideOf = (axis: number) => shape.slice(axis + 1).reduce((all, each) => all * each, itemSize);
      numbersAt(stridesAt).set(shape.map((_, axis) => strideOf(axis)));
      return 1;
    },
  };
  const env = WebAssembly.Module.imports(module).map(({ name }) => [name, runtime[name] ?? mathOf(name)]);
  const { exports } = await WebAssembly.instantiate(module, { env: Object.fromEntries(env) });

  return {
    /** Where a kernel finds its arguments, and leaves its result. */
    start: STACK_TOP,

    bytesAt(address: number, length: number): Uint8Array {
      reach(memory, address + length);
      return new Uint8Array(memory.buffer, address, length);
    },

    /** Runs a kernel on the `length` bytes at `start`, and gives its status. The last result is overwritten. */
    run(name: string, length: number): number {
      stack.value = STACK_TOP;
      heap.beginAt(STACK_TOP + length);
      return (exports[name] as (words: number) => number)(STACK_TOP);
    },
  };
}

type Reshaping = [bigint, number, number, bigint, number, number, bigint];

function reach(memory: WebAssembly.Memory, end: number): void {
  const missing = end - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
}

const aligned = (bytes: number) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** The allocations of one call. A block that is freed serves the next request for its size. */
class Heap {
  private end = 0;
  private readonly spareBlocks = new Map<number, number[]>();
  private readonly homes = new Map<number, number[]>();

  constructor(private readonly memory: WebAssembly.Memory) {}

  beginAt(address: number): void {
    this.end = aligned(address);
    this.spareBlocks.clear();
    this.homes.clear();
  }

  allocate(size: number): number {
    const spare = this.spareBlocks.get(size) ?? [];
    this.spareBlocks.set(size, spare);
    const block = spare.pop() ?? this.end;
    this.homes.set(block, spare);
    this.end = Math.max(this.end, block + aligned(size));
    reach(this.memory, this.end);
    return block;
  }

  free(block: number): void {
    this.homes.get(block)?.push(block);
  }
}
