import { useId } from "preact/hooks";
import { isOwn, offeredBots, orStandIn } from "../bots";
import { botLevel, t, titleOf } from "../locales";
import { usualName } from "../locales/telling";
import { host } from "../net/host";
import { type Animal, type BotName, LIMITS } from "../net/protocol";
import type { Colour, Identity, NewPlayer } from "../net/wire";
import { COLOURS } from "../paint";
import { ANIMALS } from "../players";
import type { Lineup, Who } from "../saved/forms";
import { chooseFace, settings } from "../saved/settings";
import { Face } from "./Face";
import { Badge } from "./glyphs";
import { Icon } from "./Icon";

export const botOptions = () =>
  offeredBots().map((bot) => [bot, `${titleOf(bot)} (${botLevel(bot)})`] as const);

const isBot = (who: Who): who is BotName => who !== "here" && who !== "elsewhere";

/** A remembered line-up, with the players that are on offer today. */
export function asOffered(lineup: Lineup): Lineup {
  const offered = (who: Who) => (isBot(who) ? orStandIn(who) : host.isServer ? who : "here");
  const seats = lineup.seats.map(({ name, who }) => ({ name, who: offered(who) }));
  return { ...lineup, seats };
}

/** The players as a table would tell them. Those at this device wear the `faces`, in the order of their seats. */
export function identitiesOf({ seats, count }: Lineup, faces: Animal[] = []): Identity[] {
  const unworn = [...faces];
  return seats.slice(0, count).map(({ name, who }) => ({
    name: name.trim(),
    bot: isBot(who) ? who : null,
    is_tutor: false,
    face: (who === "here" && unworn.shift()) || null,
  }));
}

function coloursOf({ colours, count }: Lineup, seat: number): Colour[] {
  return colours.filter((_, i) => (count === 2 ? Math.floor(i / 2) : i) === seat);
}

export function playersOf(lineup: Lineup, hasSides = true): NewPlayer[] {
  return lineup.seats.slice(0, lineup.count).map(({ name, who }, seat) => ({
    name: name.trim() || null,
    bot: isBot(who) ? who : null,
    here: who === "here",
    colours: hasSides ? coloursOf(lineup, seat) : null,
  }));
}

interface Props {
  lineup: Lineup;
  /** Each player has colours of their own. */
  hasSides?: boolean;
  /** Everyone is a person at a real table. */
  wooden?: boolean;
  onChange(lineup: Lineup): void;
}

export function LineupFields({ lineup, hasSides = true, wooden, onChange }: Props) {
  const { form } = t();
  const group = useId();
  const players = identitiesOf(lineup, wooden ? [] : settings.value.faces);
  const change = (seat: number, changes: Partial<Lineup["seats"][number]>) =>
    onChange({
      ...lineup,
      seats: lineup.seats.map((each, i) => (i === seat ? { ...each, ...changes } : each)),
    });
  const swapForNext = (colour: Colour) => {
    const next = COLOURS[(COLOURS.indexOf(colour) + 1) % COLOURS.length] ?? colour;
    onChange({
      ...lineup,
      colours: lineup.colours.map((c) => (c === colour ? next : c === next ? colour : c)),
    });
  };
  return (
    <>
      <fieldset class="counts">
        <legend>{form.players}</legend>
        {(hasSides ? [2, 3, 4] : [1, 2, 3, 4]).map((count) => (
          <label key={count} class="chip">
            <input
              type="radio"
              name={group}
              checked={lineup.count === count}
              onChange={() => onChange({ ...lineup, count })}
            />
            {count}
          </label>
        ))}
      </fieldset>
      {lineup.seats.slice(0, lineup.count).map(({ name, who }, seat) => (
        <div key={seat} class="seat">
          <NextFace players={players} seat={seat} />
          {hasSides &&
            coloursOf(lineup, seat).map((colour, i) => (
              <button
                key={i}
                type="button"
                class="round"
                data-repeats
                aria-label={form.changeColour(t().colours[colour], seat + 1)}
                onClick={() => swapForNext(colour)}
              >
                <Badge colour={colour} />
              </button>
            ))}
          <input
            aria-label={form.name(seat + 1)}
            placeholder={usualName(players, seat)}
            maxLength={LIMITS.longest_name}
            value={name}
            onInput={({ currentTarget }) => change(seat, { name: currentTarget.value })}
          />
          {!wooden && <WhoPlays seat={seat} who={who} onChange={(chosen) => change(seat, { who: chosen })} />}
        </div>
      ))}
      {!wooden && !host.isServer && <p class="quiet">{t().site.needsServer}</p>}
    </>
  );
}

/** A person's face, as a button that changes it for the next that nobody wears. */
function NextFace({ players, seat }: { players: Identity[]; seat: number }) {
  const face = players[seat]?.face;
  if (!face) return null;
  const worn = players.flatMap((each) => each.face ?? []);
  const following = [...ANIMALS, ...ANIMALS].slice(ANIMALS.indexOf(face));
  const change = () => chooseFace(worn.indexOf(face), following.find((each) => !worn.includes(each)) ?? face);
  return (
    <button
      type="button"
      class="round"
      data-repeats
      aria-label={t().form.changeFace(seat + 1)}
      onClick={change}
    >
      <Face character={face} />
    </button>
  );
}

function WhoPlays({ seat, who, onChange }: { seat: number; who: Who; onChange(who: Who): void }) {
  const { form } = t();
  const group = useId();
  const options = new Map<Who, string>([["here", form.here], ["elsewhere", form.elsewhere], ...botOptions()]);
  if (!host.isServer) options.delete("elsewhere");
  return (
    <div class="who" role="radiogroup" aria-label={form.who(seat + 1)}>
      {[...options].map(([each, label]) => (
        <label key={each} class="chip" title={label}>
          <input
            type="radio"
            name={group}
            aria-label={label}
            checked={who === each}
            onChange={() => onChange(each)}
          />
          {isBot(each) ? <Face character={each} /> : <Icon name={each === "here" ? "screen" : "phone"} />}
          {isOwn(each) && <bdi>{titleOf(each)}</bdi>}
        </label>
      ))}
      <small aria-hidden="true">{options.get(who)}</small>
    </div>
  );
}
