import { isOwn, LADDER, offeredBots, orStandIn, ownBots, rungOf } from "../bots";
import { Face } from "../components/Face";
import { Crown } from "../components/glyphs";
import { me, startTable } from "../components/opening";
import { DialogTile } from "../components/Tile";
import { botLevel, t, titleOf } from "../locales";
import type { BotName } from "../net/protocol";
import type { StateView } from "../net/wire";
import { isBeaten } from "../saved/results";
import { settings } from "../saved/settings";

export const lastOpponent = () => orStandIn(settings.value.opponent);

type Length = "game" | "short";

export const isFirstRung = (bot: BotName | null) => bot === LADDER[0];

/** Starts a game against the bot that was last chosen. The easiest one lets the person begin. */
export function startDuel(name: Length): void {
  const bot = lastOpponent();
  const scenario = name === "short" ? { name, opener: isFirstRung(bot) ? 0 : null } : { name };
  startTable({ scenario, players: [me(), { bot }] });
}

/** Chooses a bot, to which "Play" then keeps, and starts a game against it. */
export function startAgainst(bot: BotName, name: Length): void {
  settings.update({ opponent: bot });
  startDuel(name);
}

/** The next opponent for one who has just beaten a bot, with nobody else at the table. */
export function nextRung({ game, mine }: StateView): BotName | undefined {
  const [bot, ...more] = game.players.flatMap(({ bot }) => bot ?? []);
  const isDuel = game.players.length === 2 && !more.length && mine.includes(game.outcome?.winner ?? -1);
  const rung = bot && rungOf(bot);
  return rung && isDuel && !isOwn(rung) ? LADDER[LADDER.indexOf(rung) + 1] : undefined;
}

/** A button on the home page for each bot that the host has added. */
export function OwnBots() {
  return ownBots().map((bot) => (
    <button key={bot} type="button" class="tile" onClick={() => startAgainst(bot, "game")}>
      <Face character={bot} />
      <span>
        <b>{titleOf(bot)}</b> <small>{t().home.playOwn}</small>
      </span>
    </button>
  ));
}

export function Opponents() {
  const { home } = t();
  return (
    <DialogTile icon="ladder" title={home.opponents} help={home.opponentsHelp}>
      <div class="opponents">
        {offeredBots().map((bot) => (
          <button key={bot} type="button" class="button" onClick={() => startAgainst(bot, "short")}>
            <Face character={bot} mood={isBeaten(bot) ? "hesitating" : "calm"} />
            <span>
              {titleOf(bot)} <small>{botLevel(bot)}</small>
            </span>
            {isBeaten(bot) && (
              <span class="beaten" role="img" aria-label={home.beaten}>
                <Crown />
              </span>
            )}
          </button>
        ))}
      </div>
    </DialogTile>
  );
}
