import type { KitView } from "../net/wire";
import type { Projection } from "../scene/projection";
import type { Controller } from "./controller";
import type { Gestures } from "./gestures";

/** What a tool acts on, and sees the palace through. */
export interface ToolContext {
  controller: Controller;
  kit: KitView;
  projection: Projection;
}

/** What the pointer does in the 3D scene during one kind of task. */
export type Tool = (context: ToolContext) => Gestures;
