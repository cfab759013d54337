import { t } from "../../locales";
import type { HandKind } from "../../net/protocol";
import type { DieMode, NewTable, OrdinaryGame } from "../../net/wire";
import { settings } from "../../saved/settings";
import { Stored } from "../../saved/storage";
import { optionsOf, Select, Tick } from "../common/controls";
import { Icon } from "../common/Icon";
import { asOffered, LineupFields, playersOf, usualLineup } from "../common/Lineup";
import { startTable } from "./start";

const CLOCKS = [20, 45, 90];

type SetUp = OrdinaryGame["set_up"] | "short";

/** A form's last answers, which it offers again. `count` is the number of players that it begins with. */
export const storedForm = (name: string, count: number) =>
  new Stored(name, {
    lineup: usualLineup(count),
    setUp: "quick" as SetUp,
    die: "each-floor" as DieMode,
    clock: null as number | null,
    coach: true,
    hand: null as HandKind | null,
  });

interface Props {
  stored: ReturnType<typeof storedForm>;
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
    const mine = lineup.seats.find(({ who }) => who === "here")?.name.trim();
    if (mine) settings.update({ name: mine });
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
