import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { floorName } from "../../geometry";
import { language, t } from "../../locales";
import { nameOf, tellBetter, tellEvent, tellWinner } from "../../locales/telling";
import { address } from "../../net/address";
import { api } from "../../net/api";
import type { InsightView, StepView, Story } from "../../net/wire";
import type { Picture } from "../../scene/picture";
import { Button } from "../common/controls";
import { Icon, IconButton } from "../common/Icon";
import { FlatView } from "../common/Levels";
import { Menu, Mute } from "../common/Menu";
import { Message } from "../common/Message";
import { Scoreboard } from "../common/Scoreboard";
import { StageView } from "../common/StageView";
import { Toast, tellTrouble } from "../common/toast";
import { Chart } from "./Chart";
import { PlayOn } from "./PlayOn";
import { Reel } from "./reel";

export function Viewer({ id }: { id: string }) {
  const story = useSignal<Story | null>(null);
  const failure = useSignal<unknown>(null);
  useEffect(() => {
    api.story(id).then(
      (told) => (story.value = told),
      (error) => (failure.value = error),
    );
  }, []);
  if (!story.value) return <Message text={failure.value ? tellTrouble(failure.value) : t().loading} />;
  return story.value.steps.length ? (
    <Replay id={id} story={story.value} />
  ) : (
    <Message text={t().viewer.empty} />
  );
}

function pictureOf({ game, places }: StepView, insight: InsightView | undefined): Picture | null {
  if (!places || !insight?.better) return places && { game, places };
  const column = "column" in insight.better ? insight.better.column : null;
  const place = insight.better_place;
  return {
    game,
    places,
    lit: column,
    rings: column ? { [column]: "safe" } : {},
    ghost: place && { piece: column ?? floorName(place.level), place, tone: "safe" },
  };
}

function Replay({ id, story }: { id: string; story: Story }) {
  const { viewer } = t();
  const { steps } = story;
  const reel = useMemo(() => new Reel(id, steps), []);
  const index = reel.index.value;
  const insights = reel.insights.value;
  const step = steps[index];
  const before = steps[index - 1];
  const insight = insights[index];
  if (!step) return null;
  const shown = (reel.running.value || reel.showingBetter.value) && before ? before : step;
  const picture = pictureOf(shown, reel.showingBetter.value ? insight : undefined);
  const turns = insights.flatMap(({ turning_point }, i) => (turning_point ? [i] : []));
  const nextTurn = turns.find((i) => i > index) ?? turns[0];
  const told = tellEvent(step.game, step.event, before?.event);

  return (
    <div class="table-page viewer">
      <Menu title={viewer.title}>
        <a
          class="round"
          href={address(`api/tables/${id}/record`)}
          title={viewer.download}
          aria-label={viewer.download}
          download
        >
          <Icon name="download" />
        </a>
        <Mute />
      </Menu>
      <main>
        <Scoreboard game={shown.game} toAct={shown.game.to_act} />
        <div class="stage">
          {picture ? (
            <StageView kit={story.kit} picture={picture} playback={reel.playback} />
          ) : (
            <FlatView game={shown.game} why={viewer.noPlaces} />
          )}
          <Toast />
        </div>
        <section class="card prompt" aria-label={viewer.title}>
          <div class="row">
            <IconButton icon="previous" label={viewer.previous} onClick={() => reel.jump(index - 1)} />
            {reel.playing.value ? (
              <IconButton icon="pause" label={viewer.pause} onClick={() => reel.jump(index)} />
            ) : (
              <IconButton icon="play" label={viewer.play} onClick={() => reel.playThrough()} />
            )}
            <IconButton
              icon="next"
              label={viewer.next}
              onClick={() => index < steps.length - 1 && reel.next()}
            />
            <input
              type="range"
              class="grow"
              aria-label={viewer.move}
              aria-valuetext={told}
              max={steps.length - 1}
              value={index}
              onInput={({ currentTarget }) => reel.jump(Number(currentTarget.value))}
            />
          </div>
          <p class="told" aria-live="polite">
            {insight?.turning_point && <b class="flag">{viewer.turningPoint}</b>} {told}{" "}
            {step.game.outcome && <b>{tellWinner(step.game)}</b>}
          </p>
          {insight?.better && (
            <div class="row better">
              <p class="grow">
                <b>{viewer.better}</b> {tellBetter(step.game, step.event.seat, insight)}
              </p>
              {("column" in insight.better || insight.better_place) && (
                <Button onClick={() => reel.showBetter()}>{viewer.showBetter}</Button>
              )}
            </div>
          )}
          <div class="actions">
            {nextTurn !== undefined && (
              <Button onClick={() => reel.jump(nextTurn)}>{viewer.nextTurningPoint}</Button>
            )}
            <PlayOn id={id} story={story} step={step} />
          </div>
          {steps[0]?.places && <Analysis reel={reel} step={step} />}
        </section>
      </main>
    </div>
  );
}

function Analysis({ reel, step }: { reel: Reel; step: StepView }) {
  const { viewer } = t();
  const insights = reel.insights.value;
  const index = reel.index.value;
  const { margin_mm = null, chances = null } = insights[index] ?? {};
  const percent = new Intl.NumberFormat(language.value, { style: "percent" });
  const share = (who: string, chance: number) => `${who} (${percent.format(chance)})`;
  const rest = 1 - (chances ?? [1]).reduce((sum, chance) => sum + chance);
  const figures = [
    ...(chances ?? []).map((chance, seat) => share(nameOf(step.game, seat), chance)),
    rest >= 0.005 && share(viewer.nobodyWins, rest),
    margin_mm !== null && `${viewer.margin} (${Math.round(margin_mm)} mm)`,
  ];
  return (
    <>
      <Chart
        game={step.game}
        steps={reel.steps.length}
        insights={insights}
        index={index}
        onChoose={(i) => reel.jump(i)}
      />
      <p class="quiet">{figures.filter(Boolean).join(" · ")}</p>
      {reel.analysing.value && (
        <label class="row quiet">
          {viewer.analysing} <progress class="grow" max={reel.steps.length} value={insights.length} />
        </label>
      )}
    </>
  );
}
