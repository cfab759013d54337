import { Icon } from "../../../components/Icon";
import { Illustration } from "../../../components/Pictures";
import { Loss, Portrait } from "../../../components/Portrait";
import { t } from "../../../locales";
import type { GameView } from "../../../net/wire";

/** What may come of asking for a floor, in pictures: the others accept, or one draws a column of the asker's. */
export function Stakes({ game }: { game: GameView }) {
  const { stakes, events } = t();
  const opponent = (game.turn + 1) % game.players.length;
  return (
    <>
      <figure class="stakes" data-answer="yes">
        <Portrait game={game} seat={opponent} mood="pleased" />
        <Icon name="accept" />
        <Icon name="onward" />
        {game.floor_can_follow ? <Illustration topic="floor" /> : <Icon name="noFloor" />}
        <figcaption>{game.floor_can_follow ? stakes.accepted : events.noFloor}</figcaption>
      </figure>
      <figure class="stakes" data-answer="no">
        <Portrait game={game} seat={opponent} mood="doubting" />
        <Icon name="challenge" />
        <Icon name="onward" />
        <Loss game={game} seat={game.turn} />
        <figcaption>{stakes.challenged}</figcaption>
      </figure>
    </>
  );
}
