import type { Point } from "../net/wire";
import type { Controller } from "./controller";
import type { Gestures } from "./gestures";
import { choosing, holding } from "./moving";
import { proposingFloor, standingColumn } from "./setting-up";
import type { Task } from "./task";
import type { Tool, ToolContext } from "./tool";

const TOOLS: Record<Task["kind"], Tool> = {
  watch: (context) => ({ ...choosing(context), tap: () => context.controller.hurry() }),
  choose: choosing,
  question: choosing,
  agree: choosing,
  pull: holding,
  carry: holding,
  stand: standingColumn,
  propose: proposingFloor,
  over: () => ({}),
};

/** Gives each gesture to the present task's tool. A drag stays with the tool that began it, even if the task changes. */
export function sceneGestures(context: ToolContext): Gestures {
  const tool = () => TOOLS[context.controller.task.value.kind](context);
  return {
    hover: (at) => tool().hover?.(at),
    tap: (at, byMouse) => tool().tap?.(at, byMouse),
    grab: (at, byMouse, time) => tool().grab?.(at, byMouse, time) ?? null,
  };
}

/** What the pointer does on the plan, which `toPlan` turns into millimetres. It aims, and sets nothing down. */
export function planGestures(controller: Controller, toPlan: (at: Point) => Point): Gestures {
  const aim = (at: Point) => {
    if (controller.aimed.value) controller.aim(toPlan(at));
    else if (controller.task.value.kind === "carry") controller.steering.aimAt(toPlan(at));
  };
  return {
    tap: aim,
    grab(from, _, began) {
      if (controller.task.value.kind !== "pull") return { move: aim };
      const [stroke, start] = [controller.steering.press(began), toPlan(from)];
      return {
        move(at, time) {
          const { x, y } = toPlan(at);
          stroke.move({ x: x - start.x, y: y - start.y, z: 0 }, null, time);
        },
        drop: stroke.letGo,
        cancel: stroke.breakOff,
      };
    },
  };
}
