/** MuJoCo's build for JavaScript, as `palazzo/browser/mujoco.py` needs it. */

import loadMujoco, { type MjData, type MjModel } from "@mujoco/mujoco";

/** An object of the engine, and the NumPy arrays that mirror some of its arrays. */
class Mirrors<T extends MjModel | MjData> {
  /** By address, since a view goes blank whenever its memory grows. */
  private readonly mirrors: { inEngine: number; inPython: number; length: number }[] = [];

  constructor(readonly handle: T) {}

  array(name: string): ArrayBufferView {
    return this.handle[name as keyof T] as ArrayBufferView;
  }

  add(name: string, inPython: number): void {
    const { byteOffset, byteLength } = this.array(name);
    this.mirrors.push({ inEngine: byteOffset, inPython, length: byteLength });
  }

  copyIn(python: Uint8Array, engine: Uint8Array): void {
    for (const { inEngine, inPython, length } of this.mirrors)
      engine.set(python.subarray(inPython, inPython + length), inEngine);
  }

  copyOut(engine: Uint8Array, python: Uint8Array): void {
    for (const { inEngine, inPython, length } of this.mirrors)
      python.set(engine.subarray(inEngine, inEngine + length), inPython);
  }

  /** The engine's objects are never collected as garbage. */
  free(): void {
    this.handle.delete();
  }
}

/** Reads each item of one of the engine's lists. An item is a copy, which must be freed. */
function readAll<Item extends { delete(): void }, T>(
  list: { size(): number; get(index: number): Item | undefined },
  read: (item: Item) => T,
): T[] {
  return Array.from({ length: list.size() }, (_, index) => {
    const item = list.get(index) as Item;
    const value = read(item);
    item.delete();
    return value;
  });
}

/** `pythonMemory` gives all bytes of Python's memory, as it is now. */
export async function loadEngine(pythonMemory: () => Uint8Array) {
  const mujoco = await loadMujoco({ onAbort: reportError }); // after which it can do nothing more
  return {
    model: (xml: string) => new Mirrors(mujoco.MjModel.from_xml_string(xml)),
    data: (model: Mirrors<MjModel>) => new Mirrors(new mujoco.MjData(model.handle)),

    /** Calls a function of the engine so many times, and gives the number of warnings so far. */
    run(
      name: "mj_step" | "mj_forward",
      model: Mirrors<MjModel>,
      data: Mirrors<MjData>,
      times: number,
    ): number {
      const engineMemory = () => new Uint8Array(data.array("qpos").buffer);
      for (const each of [model, data]) each.copyIn(pythonMemory(), engineMemory());
      for (let done = 0; done < times; done++) mujoco[name](model.handle, data.handle);
      data.copyOut(engineMemory(), pythonMemory());
      return readAll(data.handle.warning, ({ number }) => number).reduce((sum, each) => sum + each);
    },

    /** The two shapes of each contact, in one row. */
    contacts(data: Mirrors<MjData>): Int32Array {
      const list = data.handle.contact; // a copy too, unlike the list of warnings
      const shapes = readAll(list, ({ geom1, geom2 }) => [geom1, geom2]);
      list.delete();
      return Int32Array.from(shapes.flat());
    },
  };
}
