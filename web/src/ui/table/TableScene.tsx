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
import type { Colour, StateView } from "../../net/wire";
import { COLOURS } from "../../paint";
import { scenarioOf } from "../../scenarios";
import type { Picture } from "../../scene/picture";
import { isAlwaysPlanned } from "./aids";
import { Clock } from "./Clock";
import { Count } from "./Count";
import type { TableProps } from "./device";
import { Finger } from "./Finger";
import { pictureOf } from "./picture";
import { LastMove } from "./Recap";
import { Souvenir } from "./Souvenir";

export function TableScene({ session, controller, kit, hasAids }: TableProps & { hasAids: boolean }) {
  const { playback, bearing, connection } = session;
  const state = controller.state.value;
  const { game, places, clock, moving } = state;
  const task = controller.task.value;
  const picture = pictureOf(session, controller);
  const { ghost } = picture;
  const guidance = scenarioOf(state).guidance?.(state);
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
            guidance?.finger &&
            controller.offers("take-hold") && <Finger controller={controller} renderer={renderer} />
          )
        }
      />
      {!("piece" in task) && <LastMove id={session.id} state={state} />}
      <Count state={state} kept={guidance?.topic === "die"} />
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
      <Confetti colours={celebrated(state)} />
      {clock && !moving && connection.online.value && <Clock clock={clock} />}
      <Toast />
      {!connection.online.value && (
        <p class="toast trouble offline" role="alert">
          {t().table.offline}
        </p>
      )}
    </div>
  );
}

/** The label on the piece that the player has pointed at, or is to drag. */
function tagOf(controller: Controller, { ghost, places }: Picture) {
  const state = controller.state.value;
  const task = controller.task.value;
  const dragMe = (
    <>
      <Icon name="hand" /> {t().prompt.dragMe}
    </>
  );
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
  const owner = game.players.findIndex(({ colours }) => colours.includes(column.colour));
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

const CONFETTI = 22;
const GOLDEN = 0.618; // steps of this size spread evenly, with no pattern to see

/** The colours of a winner, or all of them for the last floor or a puzzle that is solved. */
function celebrated({ game, solved, recent }: StateView): Colour[] {
  const isSummit = recent.at(-1)?.event === "lay-floor" && !game.floors_left;
  if (solved ?? isSummit) return COLOURS;
  return (solved === null && game.players[game.outcome?.winner ?? -1]?.colours) || [];
}

/** The colours rain once over the scene. */
function Confetti({ colours }: { colours: Colour[] }) {
  if (!colours.length) return null;
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <span key={i} style={{ left: `${(100 * i * GOLDEN) % 96}%`, animationDelay: `${70 * i}ms` }}>
          <Badge colour={colours[i % colours.length] ?? "red"} />
        </span>
      ))}
    </div>
  );
}
