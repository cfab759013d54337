import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { AskLabel } from "../../components/AskLabel";
import { Button, Select } from "../../components/controls";
import { EVENT_ICONS } from "../../components/Icon";
import { Levels } from "../../components/Levels";
import { t } from "../../locales";
import { nameOf, tellEnding } from "../../locales/telling";
import type { GameView } from "../../net/wire";
import type { Entry } from "../../saved/forms";
import { ordinaryGame } from "../../scenarios/ordinary";
import { write } from "./sheet";

type Fate = Pick<Entry, "event" | "level" | "drawn">;

/** The question of the moment, and what can become of a column that is tapped: the likeliest first. */
function moment(game: GameView): { title: string; help: string; fates: [Fate, string][] } {
  const { keeper, prompt } = t();
  const player = nameOf(game, game.turn);
  const challenger = nameOf(game, game.challenger);
  switch (game.phase) {
    case "turn": {
      const levels = Array.from({ length: game.floors }, (_, i) => game.floors - i);
      const raises = levels.map((level): [Fate, string] => [
        { event: "raise", level },
        keeper.raisedOn(level),
      ]);
      const fates: [Fate, string][] = [...raises, [{ event: "put-back" }, keeper.wasPutBack]];
      return { title: prompt.turnOf(player), help: keeper.tap, fates };
    }
    case "question":
      return { title: prompt.question(player), help: keeper.whoChallenges, fates: [] };
    case "challenge":
      return {
        title: prompt.prove(challenger),
        help: keeper.removed(challenger),
        fates: [[{ event: "remove" }, ""]],
      };
    case "forfeit": {
      const fates: [Fate, string][] = [
        [{ event: "forfeit", drawn: true }, keeper.drawnOut],
        [{ event: "forfeit", drawn: false }, keeper.leftDead],
      ];
      return { title: prompt.forfeit(challenger), help: keeper.forfeit(player), fates };
    }
    case "floor":
      return { title: prompt.floor(player, game.floors + 1), help: "", fates: [] };
    default:
      return { title: ordinaryGame.verdict(game), help: tellEnding(game), fates: [] };
  }
}

export function KeeperTurn({ game, line }: { game: GameView; line: number }) {
  const { keeper, prompt } = t();
  const { title, help, fates } = moment(game);
  const chosen = useSignal(0);
  useLayoutEffect(() => {
    chosen.value = 0;
  }, [line]);
  const seat = game.to_act[0] ?? null;
  const fate = fates[chosen.value]?.[0];
  const act = (event: Entry["event"], label: ComponentChildren, primary = false) => (
    <Button key={event} icon={EVENT_ICONS[event]} primary={primary} onClick={() => write({ event, seat })}>
      {label}
    </Button>
  );
  return (
    <section class="card stack">
      <div class="words" aria-live="polite">
        <div>
          <h2>{title}</h2>
          <p>{help}</p>
        </div>
      </div>
      {fates.length > 1 && (
        <Select
          bare
          label={keeper.raisedTo}
          value={chosen.value}
          options={fates.map(([, label], i) => [i, label])}
          onChange={(i) => (chosen.value = i)}
        />
      )}
      <Levels
        game={game}
        choices={fate?.drawn === false ? game.forfeitable : game.drawable}
        onChoose={(column) => fate && write({ ...fate, seat, column })}
      />
      <div class="actions wrap">
        {game.phase === "question" && (
          <>
            <Button
              icon="accept"
              primary
              onClick={() => write(...game.to_act.map((each): Entry => ({ event: "accept", seat: each })))}
            >
              {keeper.nobody}
            </Button>
            {game.to_act.map((each) => (
              <Button key={each} icon="challenge" onClick={() => write({ event: "challenge", seat: each })}>
                {t().events.challenge(nameOf(game, each))}
              </Button>
            ))}
          </>
        )}
        {game.phase === "turn" && act("ask-floor", <AskLabel game={game} />)}
        {game.phase === "challenge" && act("give-up", prompt.giveUp)}
        {game.phase === "floor" && [
          act("lay-floor", keeper.laid, true),
          act("decline-floor", prompt.decline),
        ]}
        {seat !== null && game.phase !== "question" && act("collapse", keeper.fell)}
      </div>
    </section>
  );
}
