import { Face } from "../components/Face";
import { Icon } from "../components/Icon";
import { t, titleOf } from "../locales";
import { lastOpponent, OwnBots, startDuel } from "./ladder";
import { ordinaryGame } from "./ordinary";
import type { Scenario } from "./scenario";

function PlayNow() {
  const opponent = lastOpponent();
  return (
    <>
      <button
        type="button"
        class="button primary big"
        aria-describedby="play-help"
        onClick={() => startDuel("short")}
      >
        <Icon name="play" /> {t().home.play} <Face character={opponent} />
      </button>
      <small id="play-help">{t().home.playHelp(titleOf(opponent))}</small>
      <OwnBots />
    </>
  );
}

/** An ordinary game that begins with floor 2 laid. */
export const shortGame: Scenario = { ...ordinaryGame, home: { play: PlayNow }, label: () => t().home.short };
