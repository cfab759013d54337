import { FloorPlan } from "../../components/FloorPlan";
import { Badge } from "../../components/glyphs";
import { Icon } from "../../components/Icon";
import { SceneView } from "../../components/SceneView";
import { Toast } from "../../components/toast";
import { isFloor } from "../../geometry";
import type { Controller } from "../../input/controller";
import { planGestures, sceneGestures } from "../../input/pointing";
import { t } from "../../locales";
import { capital, columnName, nameOf } from "../../locales/telling";
import { host } from "../../net/host";
import type { StateView } from "../../net/wire";
import { ownerOf } from "../../players";
import { scenarioOf } from "../../scenarios";
import type { Picture } from "../../scene/picture";
import { Celebration, Sparks } from "./Applause";
import { isAlwaysPlanned } from "./aids";
import { Challenge } from "./Challenge";
import { Clock } from "./Clock";
import type { TableProps } from "./device";
import { Hints } from "./Finger";
import { pictureOf } from "./picture";
import { Reactions } from "./Reactions";
import { Notices } from "./Seats";
import { NewPicture, Souvenir } from "./Souvenir";

export function TableScene({ session, controller, kit, hasAids }: TableProps & { hasAids: boolean }) {
  const { playback, bearing, connection } = session;
  const state = controller.state.value;
  const { game, places, clock, moving } = state;
  const task = controller.task.value;
  const picture = pictureOf(session, controller);
  const { ghost } = picture;
  const isAdmired = state.solved === null && game.outcome && session.afterwards.value.view === "tallest";

  const isPlacing = "piece" in task || isFloor(ghost?.piece ?? "");
  const level = task.kind === "carry" || ghost ? game.floors : places[picture.lit ?? ""]?.level;
  return (
    <div class="stage" data-rewinding={playback.isRewinding.value}>
      <SceneView
        kit={kit}
        picture={picture}
        playback={playback}
        bearing={bearing}
        gestures={(projection) => sceneGestures({ controller, kit, projection })}
        tag={tagOf(controller, picture)}
        overlay={(renderer) =>
          isAdmired ? (
            <Souvenir renderer={renderer} kit={kit} state={state} />
          ) : (
            <>
              <Hints session={session} controller={controller} kit={kit} renderer={renderer} />
              <Sparks state={state} renderer={renderer} />
            </>
          )
        }
      />
      {isAdmired && <NewPicture id={session.id} />}
      <Reactions session={session} controller={controller} />
      {hasAids && (isPlacing || isAlwaysPlanned()) && task.kind !== "over" && (
        <FloorPlan
          kit={kit}
          picture={picture}
          playback={playback}
          level={level ?? game.floors}
          bearing={bearing}
          gestures={(toPlan) => planGestures(controller, toPlan)}
        />
      )}
      {playback.isRewinding.value && (
        <span class="rewinding">
          <Icon name="rewind" />
        </span>
      )}
      <Celebration state={state} waits={session.showsFall.value} />
      {clock && !moving && connection.online.value && <Clock clock={clock} />}
      <div class="overhead">
        <Notices state={state} />
        <Challenge state={state} pointed={controller.pointed.value} />
        <Toast />
      </div>
      {!connection.online.value && (
        <p class="toast trouble offline" role="alert">
          {host.isServer ? t().table.offline : t().loading}
        </p>
      )}
    </div>
  );
}

/** The label on the piece that the player has pointed at, is to drag, or drew when the palace fell. */
function tagOf(controller: Controller, { ghost, places, lit }: Picture) {
  const state = controller.state.value;
  const task = controller.task.value;
  const dragMe = (
    <>
      <Icon name="hand" /> {t().prompt.dragMe}
    </>
  );
  if (task.kind === "over") {
    const drawn = (
      <>
        <Icon name="drawOut" /> {t().end.drawn}
      </>
    );
    return lit ? { piece: lit, content: drawn } : null;
  }
  if ("piece" in task) {
    const isIdle =
      !controller.steering.isPressed.value && !controller.isLetGo.value && !controller.pointed.value;
    return { piece: task.piece, content: isIdle && controller.offers("pull") && dragMe };
  }
  if (ghost && controller.aimed.value)
    return { ...ghost, content: isFloor(ghost.piece) && !controller.hasAimed && dragMe };
  const asked = controller.asked.value;
  const piece = state.moving || ghost || state.hold ? null : (asked ?? controller.pointed.value);
  if (!piece || !(piece in places)) return null;
  // A label on the chosen column would cover the spots.
  const isLabelled = piece === asked || !controller.mayDraw(piece);
  return { piece, content: isLabelled && <ColumnTag state={state} id={piece} /> };
}

function ColumnTag({ state, id }: { state: StateView; id: string }) {
  const { game } = state;
  const { hasSides } = scenarioOf(state);
  const column = game.columns[id];
  if (!column) return null;
  const owner = ownerOf(game, id);
  const isAnothers =
    hasSides && game.phase === "turn" && state.mine.includes(game.turn) && owner !== game.turn;
  const { states } = t();
  const note =
    (column.state !== "free" && states[column.state]) ||
    (isAnothers && states.notYours) ||
    (column.level === game.floors && states.top);
  return (
    <>
      <Badge colour={column.colour} />
      <bdi>{hasSides ? nameOf(game, owner) : capital(columnName(game, id))}</bdi>
      {note && <b>{note}</b>}
    </>
  );
}
