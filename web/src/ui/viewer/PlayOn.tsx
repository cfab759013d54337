import { useSignal } from "@preact/signals";
import { orStandIn } from "../../bots";
import { Button, Dialog, Select } from "../../components/controls";
import { botOptions } from "../../components/Lineup";
import { openTable } from "../../components/opening";
import { t } from "../../locales";
import { nameOf } from "../../locales/telling";
import { api } from "../../net/api";
import type { BotName } from "../../net/protocol";
import type { StepView, Story } from "../../net/wire";

/** Makes a new table from a position, after asking who takes each seat. */
export function PlayOn({ id, story, step }: { id: string; story: Story; step: StepView }) {
  const { viewer, form } = t();
  const open = useSignal(false);
  const bots = useSignal(story.bots.map((bot) => bot && orStandIn(bot)));
  const start = () => {
    open.value = false;
    openTable(() => api.playOn(id, { line: step.event.line, bots: bots.value }));
  };
  return (
    <>
      <Button
        icon="hand"
        primary
        disabled={!step.places || step.game.outcome !== null}
        onClick={() => (open.value = true)}
      >
        {viewer.playOn}
      </Button>
      {open.value && (
        <Dialog title={viewer.playOn} onClose={() => (open.value = false)}>
          {bots.value.map((bot, seat) => (
            <Select<BotName | null>
              key={seat}
              label={nameOf(step.game, seat)}
              value={bot}
              options={[[null, form.here], ...botOptions()]}
              onChange={(chosen) => (bots.value = bots.value.with(seat, chosen))}
            />
          ))}
          <Button icon="play" primary onClick={start}>
            {form.start}
          </Button>
        </Dialog>
      )}
    </>
  );
}
