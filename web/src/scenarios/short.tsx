import { Tile } from "../components/Tile";
import { t } from "../locales";
import { startDuel } from "./ladder";
import { ordinaryGame } from "./ordinary";
import type { Scenario } from "./scenario";

function Short() {
  const start = () => startDuel("short");
  return <Tile icon="timer" title={t().home.short} help={t().home.shortHelp} onClick={start} />;
}

/** An ordinary game that begins with floor 2 laid. */
export const shortGame: Scenario = { ...ordinaryGame, home: { tiles: Short }, label: () => t().home.short };
