import rendererAddress from "virtual:renderer-address";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isFloor, surfaceHeight } from "../geometry";
import { type Gestures, listenForGestures } from "../input/gestures";
import { ARROWS } from "../input/keys";
import { t } from "../locales";
import { persist } from "../net/retry";
import type { KitView, PlaceView } from "../net/wire";
import { settings } from "../saved/settings";
import type { Picture } from "../scene/picture";
import type { Playback } from "../scene/playback";
import type { Projection } from "../scene/projection";
import { Quality, webGl } from "../scene/quality";
import type { SceneRenderer } from "../scene/renderer";
import { FlatView, Levels } from "./Levels";
import { useLifetime } from "./lifetime";

interface Props {
  kit: KitView;
  picture: Picture;
  playback: Playback;
  bearing?: Signal<number>;
  gestures?(projection: Projection): Gestures;
  /** A label that follows a column, or a ghost at its `place`. */
  tag?: { piece: string; place?: PlaceView; content: ComponentChildren } | null;
  /** Whatever else is pinned to the scene. It follows the frames by reading `renderer.drawn`. */
  overlay?(renderer: SceneRenderer): ComponentChildren;
}

const LOADING_MS = 15_000;
const RADIANS_A_PIXEL = 0.007;
const RADIANS_A_KEY = 0.15;
const TAG_ROOM = 46; // px that a label of two lines needs, below the stage's top
const ZOOM_KEYS: Record<string, number> = { "+": 1.15, "=": 1.15, "-": 1 / 1.15 };

/** The palace in 3D, or else as a list. */
export function SceneView(props: Props) {
  const { game, places } = props.picture;
  if (webGl() === "none") return <FlatView game={game} places={places} why={t().table.noWebGl} />;
  return (
    <>
      <Canvas key={settings.value.quality} {...props} />
      <div class="unseen">
        <Levels game={game} places={places} />
      </div>
    </>
  );
}

/** Loads the 3D code. A browser remembers a failed import, so each further try has its own address. */
function loadRenderer(signal: AbortSignal): Promise<typeof import("../scene/renderer")> {
  let tries = 0;
  const load = () => import(/* @vite-ignore */ rendererAddress + (tries++ ? `?try=${tries}` : ""));
  return persist(load, { patienceMs: LOADING_MS, isLong: true, signal });
}

function Canvas({ kit, picture, playback, bearing, gestures, tag, overlay }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useSignal<SceneRenderer | null>(null);
  const orbit = (around: number, upward: number) => {
    renderer.value?.orbit(around, upward);
    if (bearing && renderer.value) bearing.value = renderer.value.camera.bearing;
  };

  useLifetime(async (signal) => {
    const code = await loadRenderer(signal).catch(() => null); // it gives up only when aborted
    if (!code || !canvas.current) return;
    const quality = new Quality(settings.value.quality, webGl() === "software");
    const made = new code.SceneRenderer(canvas.current, kit, playback, quality);
    made.camera.bearing = bearing?.value ?? 0;
    renderer.value = made;
    const stopListening = listenForGestures(canvas.current, {
      ...gestures?.(made.projection),
      touch: (isDown) => made.holdCamera(isDown),
      orbit: (dx, dy) => orbit(-dx * RADIANS_A_PIXEL, dy * RADIANS_A_PIXEL),
      zoom: (factor) => made.zoom(factor),
    });
    signal.addEventListener("abort", () => {
      stopListening();
      made.dispose();
    });
  });

  useLayoutEffect(() => renderer.value?.show(picture), [renderer.value, picture]);

  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    const zoom = ZOOM_KEYS[event.key];
    if (arrow && event.shiftKey) orbit(arrow.x * RADIANS_A_KEY, arrow.y * RADIANS_A_KEY);
    if (zoom && !event.ctrlKey && !event.metaKey) renderer.value?.zoom(zoom);
  };

  return (
    <>
      <canvas ref={canvas} tabIndex={0} role="img" aria-label={t().table.palace} onKeyDown={onKeyDown} />
      {tag && renderer.value && <Tag renderer={renderer.value} kit={kit} {...tag} />}
      {overlay && renderer.value && overlay(renderer.value)}
    </>
  );
}

function Tag({
  renderer,
  kit,
  piece,
  place,
  content,
}: { renderer: SceneRenderer; kit: KitView } & NonNullable<Props["tag"]>) {
  renderer.drawn.value; // read, so as to follow every frame
  const { projection } = renderer;
  const tall = isFloor(piece) ? 0 : kit.column_height;
  const [pin, head] = place
    ? [0, tall].map((above) => projection.project(place, surfaceHeight(kit, place.level) + above))
    : [0, tall / 2].map((above) => projection.locate(piece, above));
  if (!pin || !head) return null;
  return (
    <div class="pin" data-piece={piece} style={{ left: `${pin.x}px`, top: `${pin.y}px` }} aria-hidden="true">
      {content && (
        <div
          class="tag"
          style={{ bottom: `${pin.y - Math.max(head.y - 14, TAG_ROOM)}px`, "--x": `${pin.x}px` }}
        >
          {content}
        </div>
      )}
    </div>
  );
}
