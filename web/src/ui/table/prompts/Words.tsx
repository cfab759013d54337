import type { ComponentChildren } from "preact";
import { moodOf } from "../../../components/moods";
import { Illustration } from "../../../components/Pictures";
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
  children?: ComponentChildren;
  /** Where there is room for one line only, the help is shown and the title is not. */
  leadsWithHelp?: boolean;
  aside?: ComponentChildren;
}

/** A prompt's heading and help. A scenario's guidance adds a picture, and takes the help's place. */
export function Words({ controller, title, picture, about, children, leadsWithHelp, aside }: WordsProps) {
  const state = controller.state.value;
  const guidance = scenarioOf(state).guidance?.(state);
  const refusal = controller.aimed.value && controller.ghost.value?.reason;
  const task = controller.task.value;
  const help = guidance?.text ?? children;
  const seat = about ?? task.seat ?? -1;
  return (
    <div class="words" data-leads={guidance || leadsWithHelp ? "help" : "title"}>
      {guidance ? (
        <Illustration topic={guidance.topic} />
      ) : (
        (picture ?? <Portrait game={state.game} seat={seat} mood={moodOf(state, seat)} />)
      )}
      <div>
        {guidance && <small>{guidance.progress}</small>}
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
