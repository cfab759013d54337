import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../components/controls";
import { saveFile } from "../../components/files";
import { IconButton } from "../../components/Icon";
import { FlatView } from "../../components/Levels";
import { Menu, Mute } from "../../components/Menu";
import { Message } from "../../components/Message";
import { replaceHash } from "../../components/navigation";
import { SceneView } from "../../components/SceneView";
import { Scoreboard } from "../../components/Scoreboard";
import { Timeline } from "../../components/timeline";
import { complain, Toast, tellTrouble } from "../../components/toast";
import { floorName } from "../../geometry";
import { language, t } from "../../locales";
import { nameOf, tellBetter, tellEvent } from "../../locales/telling";
import { api } from "../../net/api";
import { struggling } from "../../net/retry";
import type { InsightView, StepView, Story } from "../../net/wire";
import { usualScenario } from "../../scenarios";
import type { Picture } from "../../scene/picture";
import { Chart } from "./Chart";
import { PlayOn } from "./PlayOn";

const NOTING_MS = 300; // before the address names the move shown: Safari limits how often it may change

export function Viewer({ id }: { id: string }) {
  const story = useSignal<Story | null>(null);
  const failure = useSignal<unknown>(null);
  useEffect(() => {
    api.story(id).then(
      (told) => (story.value = told),
      (error) => (failure.value = error),
    );
  }, []);
  if (!story.value)
    return (
      <Message
        text={failure.value ? tellTrouble(failure.value) : struggling.value ? t().stillTrying : t().loading}
      />
    );
  return story.value.steps.length ? (
    <Replay id={id} story={story.value} />
  ) : (
    <Message text={t().viewer.empty} />
  );
}

function pictureOf({ game, places }: StepView, insight: InsightView | undefined): Picture | null {
  const rubble = game.outcome?.ending === "collapse";
  if (!places || !insight?.better) return places && { game, places, headroom: true, rubble };
  const column = "column" in insight.better ? insight.better.column : null;
  const place = insight.better_place;
  return {
    game,
    places,
    headroom: true,
    lit: column,
    rings: column ? { [column]: "safe" } : {},
    ghost: place && { piece: column ?? floorName(place.level), place, tone: "safe" },
  };
}

function Replay({ id, story }: { id: string; story: Story }) {
  const { viewer } = t();
  const { steps } = story;
  const timeline = useMemo(() => {
    const named = Number.parseInt(location.hash.slice(1), 10);
    return new Timeline(id, steps, Number.isNaN(named) ? story.start : named);
  }, []);
  useLayoutEffect(() => {
    timeline.analyse();
    return () => timeline.stop();
  }, []);
  const index = timeline.index.value;
  const insights = timeline.insights.value;
  const step = steps[index];
  const before = steps[index - 1];
  const insight = insights[index];
  useLayoutEffect(() => {
    const noting = setTimeout(() => replaceHash(`#${index}`), NOTING_MS);
    return () => clearTimeout(noting);
  }, [index]);
  if (!step) return null;
  const shown = (timeline.running.value || timeline.showingBetter.value) && before ? before : step;
  const picture = pictureOf(shown, timeline.showingBetter.value ? insight : undefined);
  const turns = insights.flatMap(({ turning_point }, i) => (turning_point ? [i] : []));
  const nextTurn = turns.find((i) => i > index) ?? turns[0];
  const scenario = usualScenario(step.game.rules);
  const told = tellEvent(step.game, step.event, before?.event);
  const save = () => api.record(id).then((record) => saveFile(record, `palazzo-${id}.jsonl`), complain);
  const download = (
    <Button icon="download" onClick={save}>
      {viewer.download}
    </Button>
  );

  return (
    <div class="table-page viewer">
      <Menu title={viewer.title} items={download}>
        <Mute />
      </Menu>
      <main>
        <Scoreboard game={shown.game} scenario={scenario} toAct={shown.game.to_act} />
        <div class="stage">
          {picture ? (
            <SceneView kit={story.kit} picture={picture} playback={timeline.playback} />
          ) : (
            <FlatView game={shown.game} why={viewer.noPlaces} />
          )}
          <Toast />
        </div>
        <section class="card prompt" aria-label={viewer.title}>
          <div class="row">
            <IconButton
              repeats
              icon="previous"
              label={viewer.previous}
              onClick={() => timeline.jump(index - 1)}
            />
            {timeline.playing.value ? (
              <IconButton icon="pause" label={viewer.pause} onClick={() => timeline.jump(index)} />
            ) : (
              <IconButton icon="play" label={viewer.play} onClick={() => timeline.playThrough()} />
            )}
            <IconButton
              repeats
              icon="next"
              label={viewer.next}
              onClick={() => index < steps.length - 1 && timeline.replay(index + 1)}
            />
            <input
              type="range"
              class="grow"
              aria-label={viewer.move}
              aria-valuetext={told}
              max={steps.length - 1}
              value={index}
              onInput={({ currentTarget }) => timeline.jump(Number(currentTarget.value))}
            />
          </div>
          <p class="told" aria-live="polite">
            {insight?.turning_point && <b class="flag">{viewer.turningPoint}</b>} {told}{" "}
            {step.game.outcome && <b>{scenario.verdict(step.game)}</b>}
          </p>
          {insight?.better && (
            <div class="row better">
              <p class="grow">
                <b>{viewer.better}</b> {tellBetter(step, insight)}
              </p>
              {("column" in insight.better || insight.better_place) && (
                <Button icon="idea" onClick={() => timeline.showBetter()}>
                  {viewer.showBetter}
                </Button>
              )}
            </div>
          )}
          <div class="actions">
            {nextTurn !== undefined && (
              <Button icon="onward" repeats onClick={() => timeline.jump(nextTurn)}>
                {viewer.nextTurningPoint}
              </Button>
            )}
            <PlayOn id={id} story={story} step={timeline.running.value ? step : shown} />
          </div>
          {steps[0]?.places && <Analysis timeline={timeline} step={step} />}
        </section>
      </main>
    </div>
  );
}

function Analysis({ timeline, step }: { timeline: Timeline; step: StepView }) {
  const { viewer } = t();
  const insights = timeline.insights.value;
  const index = timeline.index.value;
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
        steps={timeline.steps.length}
        insights={insights}
        index={index}
        onChoose={(i) => timeline.jump(i)}
      />
      <p class="quiet">{figures.filter(Boolean).join(" · ")}</p>
      {timeline.analysing.value && (
        <label class="row quiet">
          {viewer.analysing} <progress class="grow" max={timeline.steps.length} value={insights.length} />
        </label>
      )}
    </>
  );
}
