// MicroPython's wasm, with only the imports that computing and printing need.
// The script that comes with it is left out, since that script is the bridge to JavaScript, files and the network.

const MEGABYTE = 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const FIRST_HEAP_BYTES = MEGABYTE;
const C_STACK_BYTES = MEGABYTE;
const PYTHON_STACK_WORDS = 2 ** 17;
// The heap doubles from 1 MB to 64. The rest is for the stacks and MicroPython's own data.
const MEMORY_BYTES = (64 + 6) * MEGABYTE;
const BUILT_IN_STACK_LIMIT = 32 * 1024;
const STEPS_BETWEEN_NUDGES = 1024;
const NO_SUCH_FILE = 44;
const LONG_JUMP = Symbol("longjmp");

/**
 * What the machine tells its owner. Any of these may throw, which unwinds Python past every `except`.
 * @typedef {object} Listener
 * @property {(descriptor: number, bytes: Uint8Array) => void} write
 * @property {() => void} step called at nearly every instruction
 * @property {() => never} outOfMemory
 */

/** @typedef {Awaited<ReturnType<typeof createMachine>>} Machine */

/** @param {BufferSource} wasmBytes */
export async function createMachine(wasmBytes) {
  const module = await WebAssembly.compile(wasmBytes);
  /** @type {Listener} */
  let listener;
  /** @type {Function[]} */
  const functions = [];
  let steps = 0;
  let nudgeAllocator = () => {};

  /**
   * Emscripten makes every call that an exception may leave through this, to emulate longjmp.
   * @type {(index: number, a?: number, b?: number, c?: number, d?: number, e?: number) => number}
   */
  const invoke = (index, a, b, c, d, e) => {
    listener.step();
    const stack = wasm.emscripten_stack_get_current();
    const hasRoom = stack > stackTop - C_STACK_BYTES / 2;
    if (++steps % STEPS_BETWEEN_NUDGES === 0 && hasRoom) nudgeAllocator();
    try {
      functions[index] ??= wasm.__indirect_function_table.get(index);
      return functions[index](a, b, c, d, e);
    } catch (thrown) {
      if (thrown !== LONG_JUMP) throw thrown;
      wasm._emscripten_stack_restore(stack);
      wasm.setThrew(1, 0);
      return 0;
    }
  };

  /** @type {Record<string, (...values: number[]) => unknown>} */
  const provided = {
    _emscripten_throw_longjmp() {
      throw LONG_JUMP;
    },
    emscripten_resize_heap(wanted) {
      if (wanted >>> 0 > MEMORY_BYTES) listener.outOfMemory();
      memory.grow(Math.ceil((wanted - memory.buffer.byteLength) / PAGE_BYTES));
      words = new Int32Array(memory.buffer);
      return 1;
    },
    fd_write(descriptor, pieces, count, writtenAddress) {
      let written = 0;
      for (let piece = pieces / 4; piece < pieces / 4 + 2 * count; piece += 2) {
        listener.write(descriptor, new Uint8Array(memory.buffer, words[piece], words[piece + 1]));
        written += words[piece + 1];
      }
      words[writtenAddress / 4] = written;
      return 0;
    },
    fd_sync: () => 0,
    mp_js_ticks_ms: () => performance.now(),
    mp_js_time_ms: () => Date.now(),
    // The harness seeds the generator, so that a run can be repeated.
    mp_js_random_u32: () => 0,
  };

  /** @param {string} name */
  function importFor(name) {
    if (name in provided) return provided[name];
    if (name.startsWith("invoke_")) return invoke;
    if (name.startsWith("__syscall_")) return () => -NO_SUCH_FILE;
    if (name.startsWith("fd_")) return () => NO_SUCH_FILE;
    return () => {
      throw new Error(`${name} is not available`);
    };
  }

  const imports = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, importFor(name)]));
  const instance = await WebAssembly.instantiate(module, { env: imports, wasi_snapshot_preview1: imports });
  const wasm = /** @type {any} */ (instance.exports);
  /** @type {WebAssembly.Memory} */
  const memory = wasm.memory;
  let words = new Int32Array(memory.buffer);
  let stackTop = 0;
  // Where MicroPython describes the value or exception that a call from here ends with.
  let result = 0;

  // The build allows 155 nested calls and has no setting for more. Its limit lies just after its note of the stack's top.
  function liftStackLimit() {
    const place = words.findIndex(
      (word, i) => word <= stackTop && word > stackTop - 1024 && Math.abs(words[i + 1] - BUILT_IN_STACK_LIMIT) <= 1024,
    );
    if (place < 0) throw new Error("MicroPython's stack limit was not found");
    words[place + 1] = C_STACK_BYTES - BUILT_IN_STACK_LIMIT;
  }

  /** Returns Python's state, for `restore`. */
  function snapshot() {
    // Garbage is collected only between executions.
    execute("pass");
    let used = words.length;
    while (words[used - 1] === 0) used--;
    return words.slice(0, used);
  }

  /** @param {string} text */
  function store(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = wasm.malloc(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, address);
    return { address, size: bytes.length - 1 };
  }

  // The search for free memory starts where the last object of the smallest size was put. Unless one is made now and
  // then, a program that makes only larger ones takes quadratic time.
  function prepareNudge() {
    execute("def nudge(): [], []");
    wasm.mp_js_do_import(store("__main__").address, result);
    wasm.proxy_c_to_js_lookup_attr(words[result / 4 + 1], store("nudge").address, result);
    const reference = words[result / 4 + 1];
    nudgeAllocator = () => wasm.proxy_c_to_js_call(reference, 0, 0, result);
  }

  /** @param {string} source */
  function execute(source) {
    const { address, size } = store(source);
    wasm.mp_js_do_exec(address, size, result);
    const [kind, length, text] = words.subarray(result / 4);
    if (kind < 0) throw new Error(new TextDecoder().decode(new Uint8Array(memory.buffer, text, length)));
    wasm.free(address);
  }

  return {
    /**
     * Starts Python, runs the source, and returns the state that it leaves.
     * @param {string} source
     * @param {Listener} bootListener
     */
    boot(source, bootListener) {
      listener = bootListener;
      wasm.emscripten_stack_init();
      wasm.__wasm_call_ctors();
      stackTop = (wasm.malloc(C_STACK_BYTES) + C_STACK_BYTES) & ~15;
      wasm._emscripten_stack_restore(stackTop);
      wasm.mp_js_init(PYTHON_STACK_WORDS, FIRST_HEAP_BYTES);
      wasm.proxy_c_init();
      result = wasm.malloc(12);
      liftStackLimit();
      prepareNudge();
      execute(source);
      return snapshot();
    },

    execute,
    snapshot,

    /**
     * Goes back to a state, however the last execution ended.
     * @param {Int32Array} state
     * @param {Listener} runListener
     */
    restore(state, runListener) {
      listener = runListener;
      steps = 0;
      words.set(state);
      wasm._emscripten_stack_restore(stackTop);
    },

    /** Wipes what earlier runs have left, which would only make the next snapshot larger. */
    wipe: () => words.fill(0),

    /** @param {number} address */
    wordAt: (address) => words[address >> 2],
  };
}
