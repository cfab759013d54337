import { Tile } from "../components/Tile";
import { t } from "../locales";
import { lastOpponent, startAgainst } from "./ladder";
import { ordinaryGame } from "./ordinary";
import type { Scenario } from "./scenario";

function Short() {
  const start = () => startAgainst(lastOpponent(), "short");
  return <Tile icon="timer" title={t().home.short} help={t().home.shortHelp} onClick={start} />;
}

/** An ordinary game that begins with floor 2 laid. */
export const shortGame: Scenario = { ...ordinaryGame, home: { tiles: Short } };
