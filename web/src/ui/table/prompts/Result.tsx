import { Button } from "../../../components/controls";
import { Icon, IconButton } from "../../../components/Icon";
import { tryAgain } from "../../../components/opening";
import { OutcomePicture } from "../../../components/Portrait";
import { listed, t } from "../../../locales";
import { nameOf, tellEnding } from "../../../locales/telling";
import { screenAddress } from "../../../net/address";
import type { StateView } from "../../../net/wire";
import { scenarioOf } from "../../../scenarios";
import { replayFall } from "../afterwards";
import type { TableProps } from "../device";
import { Words } from "./Words";

function usualResult(state: StateView) {
  const { end } = t();
  const { game, mine } = state;
  const scenario = scenarioOf(state);
  const { winner = null, toppled_by = null } = game.outcome ?? {};
  const picture = <OutcomePicture game={game} />;
  if (scenario.hasSides && winner === null) {
    const others = [...game.players.keys()].filter((seat) => seat !== toppled_by);
    return {
      title: end.wellBuilt(listed(others.map((seat) => nameOf(game, seat)))),
      text: tellEnding(game),
      picture,
    };
  }
  return {
    title: mine.length === 1 && winner === mine[0] ? end.youWin : scenario.verdict(game),
    text: scenario.lastWord?.(state) ?? tellEnding(game),
    picture,
  };
}

/** All that is said while the collapse has the stage. */
export function Fall({ session, controller }: Omit<TableProps, "kit">) {
  const { game } = controller.state.value;
  const skip = (
    <IconButton icon="hurry" label={t().end.skip} onClick={() => session.showAfterwards("tallest")} />
  );
  return (
    <Words
      controller={controller}
      title={tellEnding(game)}
      about={game.outcome?.toppled_by ?? -1}
      aside={skip}
    />
  );
}

/** Whether a person at this device toppled the palace, and nobody plays from another. */
function mayTryAgain({ game, seats, mine }: StateView): boolean {
  return (
    mine.includes(game.outcome?.toppled_by ?? -1) &&
    seats.every(({ bot }, seat) => bot || mine.includes(seat))
  );
}

export function Result({ session, controller }: Omit<TableProps, "kit">) {
  const { end } = t();
  const state = controller.state.value;
  const scenario = scenarioOf(state);
  const { id } = session;
  const { title, text, picture } = scenario.ownResult?.(state) ?? usualResult(state);
  const isExplaining = session.afterwards.value.view === "why";
  const lostFloor = session.advice.value?.balances[0]?.floor;
  const mishap = state.recent.at(-1)?.mishap ?? "balance";
  const why = mishap === "balance" && lostFloor ? end.tipped(lostFloor) : end.mishaps[mishap];

  return (
    <>
      <Words controller={controller} title={title} picture={picture}>
        {isExplaining ? why : text}
      </Words>
      {scenario.resultDetails?.(state, id)}
      <div class="actions">
        {scenario.nextGame?.(state, id) ?? (
          <>
            <Button
              icon="again"
              primary
              onClick={() => session.rematch()}
              disabled={!state.rematch && !state.mine.length && state.seats.some(({ bot }) => !bot)}
            >
              {state.rematch ? end.joinRematch : end.again}
            </Button>
            {mayTryAgain(state) && (
              <Button icon="undo" onClick={() => tryAgain(state, id)}>
                {end.tryAgain}
              </Button>
            )}
            {scenario.furtherGame?.(state)}
          </>
        )}
      </div>
      <div class="actions lesser">
        {state.game.outcome?.ending === "collapse" && (
          <>
            <Button icon="snail" onClick={() => replayFall(session, state)}>
              {end.slowMotion}
            </Button>
            <Button
              icon="why"
              disabled={!session.advice.value}
              onClick={() => session.showAfterwards(isExplaining ? "tallest" : "why")}
            >
              {end.why}
            </Button>
          </>
        )}
        <a class="button" href={screenAddress(`r/${id}`)}>
          <Icon name="film" /> {t().home.review}
        </a>
      </div>
    </>
  );
}
