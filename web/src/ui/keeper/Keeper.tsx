import { useEffect, useLayoutEffect } from "preact/hooks";
import { stayAwake } from "../../components/awake";
import { Button, optionsOf, Select } from "../../components/controls";
import { useKeptFocus } from "../../components/focus";
import { IconButton } from "../../components/Icon";
import { identitiesOf, LineupFields, playersOf } from "../../components/Lineup";
import { Menu } from "../../components/Menu";
import { Scoreboard } from "../../components/Scoreboard";
import { Toast } from "../../components/toast";
import { t } from "../../locales";
import { shownNames, tellEvent, tellRace } from "../../locales/telling";
import type { JudgedSheet } from "../../net/wire";
import { sheet } from "../../saved/forms";
import { ordinaryGame } from "../../scenarios/ordinary";
import { KeeperTurn } from "./KeeperTurn";
import { begin, catchUp, clear, judged, judging, redo, save, stopJudging, undo } from "./sheet";

export function Keeper() {
  const main = useKeptFocus<HTMLElement>();
  useLayoutEffect(() => stopJudging, []);
  useEffect(catchUp, [sheet.value]);
  useEffect(() => stayAwake(Boolean(judged.value && !judged.value.game.outcome)), [judged.value]);
  return (
    <div class="keeper">
      <Menu title={t().home.keeper} />
      <main ref={main} data-question={judged.value?.key} aria-busy={judging.value !== null}>
        {judged.value && sheet.value.players ? (
          <Keeping {...judged.value} />
        ) : sheet.value.players ? (
          <div class="actions">
            <Button icon="onward" onClick={catchUp}>
              {t().home.resume}
            </Button>
            <Button icon="again" onClick={discard}>
              {t().keeper.newGame}
            </Button>
          </div>
        ) : (
          <NewSheet />
        )}
        <Toast />
      </main>
    </div>
  );
}

/** Erases the sheet, after asking. It asks even after a save, which may not have reached the disk. */
function discard(): void {
  const { taps, undone } = sheet.latest();
  if (!(taps.length + undone.length) || confirm(t().keeper.discard)) clear();
}

function NewSheet() {
  const { keeper, form } = t();
  const { lineup, first, die } = sheet.value;
  const start = (event: Event) => {
    event.preventDefault();
    begin(playersOf(lineup));
  };
  return (
    <form class="card stack" onSubmit={start}>
      <p>{keeper.ready}</p>
      <LineupFields
        wooden
        lineup={lineup}
        onChange={(changed) => sheet.update({ lineup: changed, first: first < changed.count ? first : 0 })}
      />
      <div class="fields">
        <Select
          label={keeper.first}
          value={first}
          options={[...shownNames(identitiesOf(lineup)).entries()]}
          onChange={(first) => sheet.update({ first })}
        />
        <Select
          label={form.die}
          value={die}
          options={optionsOf(form.dies)}
          onChange={(die) => sheet.update({ die })}
        />
      </div>
      <button type="submit" class="button primary">
        {keeper.start}
      </button>
    </form>
  );
}

function Keeping({ game, events, text }: JudgedSheet) {
  const { keeper } = t();
  const last = events.at(-1);
  return (
    <>
      <Scoreboard game={game} scenario={ordinaryGame} toAct={game.to_act}>
        {!game.outcome && <span>{tellRace(game)}</span>}
      </Scoreboard>
      <div class="row">
        <p class="last grow" aria-live="polite">
          {last && tellEvent(game, last, events.at(-2))}
        </p>
        <Button icon="undo" disabled={!sheet.value.taps.length} onClick={undo}>
          {keeper.undo}
        </Button>
        <IconButton icon="right" label={keeper.redo} disabled={!sheet.value.undone.length} onClick={redo} />
      </div>
      <KeeperTurn game={game} line={last?.line ?? 0} />
      <div class="actions">
        <Button icon="download" onClick={() => save(text)}>
          {keeper.save}
        </Button>
        <Button icon="again" onClick={discard}>
          {keeper.newGame}
        </Button>
      </div>
    </>
  );
}
