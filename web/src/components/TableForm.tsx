import { t } from "../locales";
import type { HandKind } from "../net/protocol";
import type { NewTable } from "../net/wire";
import type { ownTableForm, SetUp } from "../saved/forms";
import { optionsOf, Select, Tick } from "./controls";
import { Icon } from "./Icon";
import { asOffered, LineupFields, playersOf } from "./Lineup";
import { startTable } from "./opening";

const CLOCKS = [20, 45, 90];

interface Props {
  stored: typeof ownTableForm;
  /** The players compete, so they choose their colours, the set-up, the die and the clock. */
  hasSides: boolean;
  scenario(setUp: SetUp): NewTable["scenario"];
}

export function TableForm({ stored, hasSides, scenario }: Props) {
  const { form } = t();

  const { setUp, die, clock, coach, hand } = stored.value;
  const lineup = asOffered(stored.value.lineup);
  const submit = (event: Event) => {
    event.preventDefault();
    startTable({
      scenario: scenario(setUp),
      players: playersOf(lineup, hasSides),
      die,
      clock_seconds: clock,
      coach,
      hand,
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <LineupFields
        lineup={lineup}
        hasSides={hasSides}
        onChange={(changed) => stored.update({ lineup: changed })}
      />
      {hasSides && (
        <div class="fields">
          <Select
            label={form.setUp}
            value={setUp}
            options={optionsOf(form.setUps)}
            onChange={(setUp) => stored.update({ setUp })}
          />
          <Select
            label={form.die}
            value={die}
            options={optionsOf(form.dies)}
            onChange={(die) => stored.update({ die })}
          />
          <Select<number | null>
            label={form.clock}
            value={clock}
            options={[[null, form.noClock], ...CLOCKS.map((n) => [n, form.seconds(n)] as const)]}
            onChange={(clock) => stored.update({ clock })}
          />
          <Select<HandKind | null>
            label={form.hand}
            value={hand}
            options={[[null, form.anyHand], ...optionsOf(t().hands.names)]}
            onChange={(hand) => stored.update({ hand })}
          />
        </div>
      )}
      <Tick
        label={form.coach}
        help={form.coachHelp}
        checked={coach}
        onChange={(coach) => stored.update({ coach })}
      />
      <button type="submit" class="button primary">
        <Icon name="play" /> {form.start}
      </button>
    </form>
  );
}
