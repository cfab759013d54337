import { complain } from "../../components/toast";
import { api } from "../../net/api";
import type { StateView } from "../../net/wire";
import type { TableSession } from "../../session";

const SLOW_MOTION = 2.5; // times slower
// A collapse's motion is shown from just before the first floor tips until most pieces are down.
const [FROM_END_MS, TO_END_MS] = [3100, 1000];
const RUBBLE_MS = 900;

/** The fall in slow motion, and then the palace as it last stood. */
export async function replayFall(session: TableSession, { at }: StateView): Promise<void> {
  const asked = session.afterwards.value;
  const motion = await api.motion(session.id, at).catch(complain);
  if (session.afterwards.value !== asked) return;
  const replay = session.showAfterwards(motion ? "replay" : "tallest");
  if (!motion) return;
  const { frames, frame_ms } = motion;
  const fall = frames.slice(0, frames.length - Math.floor(TO_END_MS / frame_ms));
  await session.playback.replay(
    fall,
    SLOW_MOTION * frame_ms,
    Math.ceil((FROM_END_MS - TO_END_MS) / frame_ms),
  );
  if (session.afterwards.value === replay) session.showAfterwards("tallest");
}

/** What follows a collapse by itself, unless the player has asked to see something else. */
export function afterTheFall(session: TableSession, state: StateView): void {
  setTimeout(() => {
    if (session.afterwards.value.view !== "rubble") return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) session.showAfterwards("tallest");
    else replayFall(session, state);
  }, RUBBLE_MS);
}
