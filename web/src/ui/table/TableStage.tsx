import { isFloor } from "../../geometry";
import type { Hand } from "../../input/hand";
import { planGestures, stageGestures } from "../../input/pointing";
import { t } from "../../locales";
import { capital, columnName, nameOf } from "../../locales/telling";
import type { GameView, KitView } from "../../net/wire";
import { settings } from "../../saved/settings";
import type { Picture } from "../../scene/picture";
import { webGl } from "../../scene/quality";
import { Badge } from "../common/glyphs";
import { Icon } from "../common/Icon";
import { Plan } from "../common/Plan";
import { StageView } from "../common/StageView";
import { Toast } from "../common/toast";
import { Clock } from "./Clock";
import { Confetti } from "./Confetti";
import { pictureOf } from "./picture";
import type { Sitting } from "./sitting";

export function TableStage({ sitting, hand, kit }: { sitting: Sitting; hand: Hand; kit: KitView }) {
  const { playback, bearing, connection } = sitting;
  const { game, places, clock, moving } = hand.state.value;
  const step = hand.step.value;
  const picture = pictureOf(sitting, hand);
  const { ghost } = picture;
  const winner = game.players[game.outcome?.winner ?? -1];

  const wantsPlan =
    step.kind === "steer" || (ghost && isFloor(ghost.piece)) || settings.value.plan || webGl() === "none";
  const level = ghost ? ghost.place.level - Number(isFloor(ghost.piece)) : places[picture.lit ?? ""]?.level;
  return (
    <div class="stage">
      <StageView
        kit={kit}
        picture={picture}
        playback={playback}
        bearing={bearing}
        gestures={(sight) => stageGestures(hand, kit, sight, playback)}
        tag={tagOf(hand, picture)}
      />
      {wantsPlan && step.kind !== "over" && (
        <Plan
          kit={kit}
          picture={picture}
          playback={playback}
          level={level ?? game.floors}
          bearing={bearing}
          gestures={(toPlan) => planGestures(hand, playback, toPlan)}
        />
      )}
      {winner && <Confetti colours={winner.colours} />}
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

function tagOf(hand: Hand, { ghost, game, places }: Picture) {
  const { hold, moving } = hand.state.value;
  const step = hand.step.value;
  const aimed = hand.aimed.value;
  const dragMe = (
    <>
      <Icon name="hand" /> {t().prompt.dragMe}
    </>
  );
  if (step.kind === "steer") return { piece: step.column, content: !hand.target.value && dragMe };
  if (ghost && aimed) {
    const level = game.floors > 1 && <span>{t().level(ghost.place.level)}</span>;
    return { ...ghost, content: isFloor(ghost.piece) ? !hand.hasAimed && dragMe : level };
  }
  const piece =
    moving || ghost || hold?.stage ? null : (hold?.column ?? hand.hovered.value ?? hand.pointed.value);
  const isChosen =
    step.kind === "choose" && piece === hand.pointed.value && game.drawable.includes(piece ?? "");
  return piece && piece in places
    ? { piece, content: <ColumnTag game={game} id={piece} isChosen={isChosen} /> }
    : null;
}

function ColumnTag({ game, id, isChosen }: { game: GameView; id: string; isChosen: boolean }) {
  const column = game.columns[id];
  if (!column) return null;
  const owner = game.players.findIndex(({ colours }) => colours.includes(column.colour));
  return (
    <>
      <Badge colour={column.colour} />
      <bdi>{game.rules === "together" ? capital(columnName(game, id)) : nameOf(game, owner)}</bdi>
      {game.rules === "palazzo" && column.state !== "dead" && <b>{t().points(column.points)}</b>}
      {column.state !== "free" && <b>{t().states[column.state]}</b>}
      {isChosen && <small>{t().prompt.onceMore}</small>}
    </>
  );
}
