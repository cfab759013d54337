import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Dialog } from "../../components/controls";
import { EventPicture } from "../../components/Portrait";
import { SceneView } from "../../components/SceneView";
import { Timeline } from "../../components/timeline";
import { complain } from "../../components/toast";
import { t } from "../../locales";
import { tellEvent } from "../../locales/telling";
import { api } from "../../net/api";
import type { Story } from "../../net/wire";

const LISTED = 8; // events

/** The latest moves, for whoever has missed one. */
export function Recap({ id, onClose }: { id: string; onClose(): void }) {
  const story = useSignal<Story | null>(null);
  useEffect(() => {
    api.story(id).then((told) => (story.value = told), complain);
  }, []);
  return (
    <Dialog title={t().table.history} onClose={onClose}>
      {story.value ? <Replays id={id} story={story.value} /> : <p>{t().loading}</p>}
    </Dialog>
  );
}

function Replays({ id, story: { steps, kit } }: { id: string; story: Story }) {
  const timeline = useMemo(() => new Timeline(id, steps, steps.length - 1), []);
  useEffect(() => {
    timeline.replay(steps.length - 1);
    return () => timeline.stop();
  }, []);
  const index = timeline.index.value;
  const shown = steps[index - Number(timeline.running.value)];
  const rows = steps.map(({ game, event }, i) => (
    <li key={event.line}>
      <button type="button" class="button" aria-current={i === index} onClick={() => timeline.replay(i)}>
        <EventPicture game={game} event={event} />
        <span class="grow">{tellEvent(game, event, steps[i - 1]?.event)}</span>
      </button>
    </li>
  ));
  return (
    <>
      <div class="stage recap">
        {shown?.places && (
          <SceneView
            kit={kit}
            picture={{
              game: shown.game,
              places: shown.places,
              lit: steps[index]?.event.column,
              headroom: true,
              rubble: shown.event.event === "collapse",
            }}
            playback={timeline.playback}
          />
        )}
      </div>
      <ol class="recaps">{rows.slice(-LISTED).reverse()}</ol>
    </>
  );
}
