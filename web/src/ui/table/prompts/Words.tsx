import type { ComponentChildren } from "preact";
import { moodOf } from "../../../components/moods";
import { Illustration, type Topic } from "../../../components/Pictures";
import { Portrait } from "../../../components/Portrait";
import type { Controller } from "../../../input/controller";
import { t } from "../../../locales";
import { scenarioOf } from "../../../scenarios";

interface WordsProps {
  controller: Controller;
  title: string;
  /** With none, the portrait of the player whom the prompt is about. */
  picture?: ComponentChildren;
  about?: number;
  /** What there is to do, as a picture. */
  topic?: Topic;
  children?: ComponentChildren;
  /** Where there is room for one line only, the help is shown and the title is not. */
  leadsWithHelp?: boolean;
  aside?: ComponentChildren;
}

/** A prompt's heading and help. A scenario's guidance takes the place of the help and its picture. */
export function Words({
  controller,
  title,
  picture,
  about,
  topic,
  children,
  leadsWithHelp,
  aside,
}: WordsProps) {
  const state = controller.state.value;
  const guidance = scenarioOf(state).guidance?.(state);
  const refusal = controller.aimed.value && controller.ghost.value?.reason;
  const task = controller.task.value;
  const help = guidance?.text ?? children;
  const seat = about ?? task.seat ?? state.mine[0] ?? -1;
  const { game } = state;
  const drawing = guidance?.topic ?? topic;
  const column = game.columns[state.hold?.piece ?? controller.choices.value[0] ?? ""];
  return (
    <div class="words" data-leads={guidance || leadsWithHelp ? "help" : "title"}>
      {picture ?? <Portrait game={game} seat={seat} mood={moodOf(state, seat)} />}
      {drawing && !aside && <Illustration topic={drawing} colour={column?.colour} />}
      <div>
        {guidance?.progress && <small>{guidance.progress}</small>}
        <h2 id="prompt-title" tabIndex={-1}>
          {title}
        </h2>
        <p class={refusal ? "refusal" : ""} aria-live="polite">
          {refusal ? t().troubles[refusal] : help}
        </p>
      </div>
      {aside}
    </div>
  );
}
