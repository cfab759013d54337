import { saveFile } from "../../components/files";
import { IconButton } from "../../components/Icon";
import { PalacePicture } from "../../components/PalacePicture";
import { floorRadius, turned } from "../../geometry";
import { language, listed, t } from "../../locales";
import { shownNames } from "../../locales/telling";
import type { KitView, StateView } from "../../net/wire";
import { album } from "../../saved/album";
import type { SceneRenderer } from "../../scene/renderer";

const [WIDTH, HEIGHT, CAPTION] = [1080, 1200, 190]; // px

const centimetres = ({ height }: StateView) => Math.round(height / 10);

function savePicture(renderer: SceneRenderer, state: StateView): void {
  const card = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT + CAPTION });
  const brush = card.getContext("2d");
  if (!brush) return;
  brush.fillStyle = "#fff7e8";
  brush.fillRect(0, 0, card.width, card.height);
  renderer.photograph(brush, WIDTH, HEIGHT);
  const day = new Intl.DateTimeFormat(language.value, { dateStyle: "long" }).format();
  const lines = [
    ["700 66px Fraunces", `${t().floors(state.game.floors)} · ${centimetres(state)} cm`],
    ["600 34px Nunito", `${listed(shownNames(state.game.players))} · ${day} · Palazzo Paletti`],
  ] as const;
  lines.forEach(([font, text], i) => {
    Object.assign(brush, { font, fillStyle: "#33230f", textAlign: "center" });
    brush.fillText(text, WIDTH / 2, HEIGHT + 90 + 60 * i, WIDTH - 60);
  });
  card.toBlob((picture) => picture && saveFile(picture, `palazzo-${centimetres(state)}-cm.png`));
}

/** The palace's height beside it, and a button that saves its picture. */
export function Souvenir({
  renderer,
  kit,
  state,
}: {
  renderer: SceneRenderer;
  kit: KitView;
  state: StateView;
}) {
  if (!renderer.drawn.value) return null;
  const beside = turned({ x: -floorRadius(kit, 1), y: 0 }, renderer.camera.bearing);
  const [foot, top] = [0, state.height].map((z) => renderer.projection.project(beside, z));
  if (!foot || !top) return null;
  return (
    <>
      <div
        class="ruler"
        style={{ left: `${Math.max(12, top.x)}px`, top: `${top.y}px`, height: `${foot.y - top.y}px` }}
      >
        <b>{centimetres(state)} cm</b>
      </div>
      <span class="save-picture">
        <IconButton icon="camera" label={t().end.savePicture} onClick={() => savePicture(renderer, state)} />
      </span>
    </>
  );
}

/** The picture that a table's game has added to the album. */
export function NewPicture({ id }: { id: string }) {
  const keepsake = album.value[id];
  if (!keepsake) return null;
  return (
    <div class="new-picture">
      <PalacePicture keepsake={keepsake} number={Object.keys(album.value).indexOf(id)} />
      <b aria-hidden="true">+1</b>
    </div>
  );
}
