import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import {
  BASE_PLACE,
  columnOutline,
  columnRadius,
  floorName,
  floorOutline,
  floorRadius,
  isFloor,
  turned,
} from "../geometry";
import { type Gestures, listenForGestures } from "../input/gestures";
import { t } from "../locales";
import type { ColumnView, KitView, PlaceView, Point } from "../net/wire";
import { DEAD, INK, PAINT, SAFETY } from "../paint";
import type { Picture } from "../scene/picture";
import type { Playback } from "../scene/playback";
import { Stamp } from "./glyphs";

interface Props {
  kit: KitView;
  picture: Picture;
  playback: Playback;
  level: number;
  bearing: Signal<number>;
  gestures(toPlan: (at: Point) => Point): Gestures;
}

const TONES = { ...SAFETY, plain: INK, chosen: INK };
const MARGIN = 45; // mm around the floor; the base is cropped to floor 1

/** One level from above, turned as the camera is, so that directions agree. */
export function FloorPlan({ kit, picture, playback, level, bearing, gestures }: Props) {
  const { game, places, lit } = picture;
  const ground = places[floorName(level)] ?? BASE_PLACE;
  playback.version.value; // read, so as to follow the motion
  const { piece, landing } = playback.feel.value ?? {};
  const placed =
    piece && landing ? { piece, place: landing, tone: picture.landingTone ?? "safe" } : picture.ghost;
  const above = placed && isFloor(placed.piece) ? placed.place : places[floorName(level + 1)];
  const reach = floorRadius(kit, level || Math.min(1, game.floors)) + MARGIN;

  const svg = useRef<SVGSVGElement>(null);
  const toPlan = useRef((at: Point) => at);
  toPlan.current = (at) => {
    const scale = (2 * reach) / (svg.current?.clientWidth ?? 1);
    const { x, y } = turned({ x: at.x * scale - reach, y: reach - at.y * scale }, bearing.peek());
    return { x: x + ground.x, y: y + ground.y };
  };
  useEffect(() => {
    if (svg.current)
      return listenForGestures(
        svg.current,
        gestures((at) => toPlan.current(at)),
      );
  }, []);

  const seen = (point: Point) => {
    const { x, y } = turned({ x: point.x - ground.x, y: point.y - ground.y }, -bearing.value);
    return { x, y: -y };
  };
  const path = (outline: Point[]) => outline.map((corner) => Object.values(seen(corner)).join()).join(" ");
  const dot = (at: Point) => ({ cx: seen(at).x, cy: seen(at).y });
  const foot = (id: string, column: ColumnView, place: PlaceView, stroke?: string) => {
    const outline = columnOutline(kit, column.points).map((corner) => turned(corner, place.yaw));
    const { fill, ink, symbol } = PAINT[column.colour];
    return (
      <g key={id} data-piece={id}>
        {stroke && (
          <circle {...dot(place)} r={columnRadius(kit, column.points) + 9} class="ring" stroke={stroke} />
        )}
        <polygon
          points={path(outline.map(({ x, y }) => ({ x: x + place.x, y: y + place.y })))}
          fill={column.state === "dead" ? DEAD : fill}
          stroke={INK}
        />
        <Stamp path={symbol} ink={ink} {...seen(place)} size={7 + 7 * column.points} />
      </g>
    );
  };

  const columns = Object.entries(game.columns).flatMap(([id, column]) => {
    const place = places[id];
    const pose = playback.poses.get(id);
    const ring = id === lit ? "plain" : picture.rings?.[id];
    if (place?.level !== level) return [];
    return foot(id, column, pose ? { ...place, x: pose[0], y: pose[1] } : place, ring && TONES[ring]);
  });
  const ghostColumn = placed?.place.level === level && game.columns[placed.piece];
  const balance = picture.balances?.find(({ floor }) => floor === level + 1);
  return (
    <svg
      ref={svg}
      class="plan"
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      role="img"
      aria-label={t().table.planOf(t().level(level))}
    >
      <polygon points={path(floorOutline(kit, ground))} class="ground" />
      {above && <polygon points={path(floorOutline(kit, above))} class="above" />}
      {balance && (
        <polygon
          points={path(balance.hull)}
          fill={balance.holds ? SAFETY.safe : SAFETY.fatal}
          opacity="0.3"
        />
      )}
      {columns}
      {balance && <circle {...dot(balance.centre)} r="8" fill={INK} stroke="#fff" stroke-width="3" />}
      {placed && ghostColumn && (
        <g opacity="0.75">{foot("ghost", ghostColumn, placed.place, TONES[placed.tone])}</g>
      )}
    </svg>
  );
}
