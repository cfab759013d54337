/** The shape of a backup file. Its version is that of the browser's storage. */

import * as v from "valibot";
import { isOwn, LADDER } from "../bots";
import { type BotName, LIMITS } from "../net/protocol";
import { COLOURS } from "../paint";
import { ANIMALS } from "../players";
import type { Entry } from "./forms";

export const FORMAT = "palazzo-backup";
export const VERSION = 4;

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const byKey = <Value extends v.GenericSchema>(value: Value) => v.record(v.string(), value);
/** Older versions lack some fields, which then keep their defaults. */
const someOf = <Fields extends v.ObjectEntries>(fields: Fields) => v.partial(v.object(fields));

const Seat = between(0, 3);
const Name = v.pipe(v.string(), v.maxLength(LIMITS.longest_name));
const Person = v.union([v.string(), Seat]);
const Token = v.pipe(v.string(), v.maxLength(100));
const Bot = v.custom<BotName>(
  (bot) => typeof bot === "string" && (isOwn(bot) || bot === "random" || LADDER.some((each) => each === bot)),
);
const Hand = v.picklist(["guided", "gentle", "free"]);
const Die = v.picklist(["each-floor", "every-move"]);
const Colour = v.picklist(COLOURS);
const Colours = v.array(Colour);
const Face = v.picklist(ANIMALS);

const Lineup = v.object({
  count: between(1, 4),
  seats: v.pipe(
    v.array(v.object({ name: Name, who: v.union([v.picklist(["here", "elsewhere"]), Bot]) })),
    v.length(4),
  ),
  colours: Colours,
});

const TableForm = someOf({
  lineup: Lineup,
  setUp: v.picklist(["quick", "by-hand", "short"]),
  die: Die,
  clock: v.nullable(v.number()),
  coach: v.boolean(),
  hand: v.nullable(Hand),
});

/** The server's rule book judges the events themselves. */
const Taps = v.array(v.array(v.custom<Entry>((entry) => v.is(v.object({ event: v.string() }), entry))));

export const BackupHeader = v.object({ format: v.literal(FORMAT), version: v.number() });

export const BackupFile = v.object({
  ...BackupHeader.entries,
  ...someOf({
    settings: someOf({
      language: v.nullable(v.picklist(["en", "fr", "de"])),
      name: Name,
      sound: v.boolean(),
      speech: v.boolean(),
      coach: v.boolean(),
      plan: v.boolean(),
      guard: v.boolean(),
      quality: v.picklist(["auto", "high", "low"]),
      firstHand: Hand,
      hands: v.array(v.tuple([Person, Hand])),
      opponent: Bot,
      faces: v.array(Face),
      knowsStakes: v.boolean(),
    }),
    tables: byKey(v.nullable(v.union([Token, v.array(Token)]))),
    unlisted: byKey(v.boolean()),
    results: byKey(
      v.object({
        winner: v.nullable(v.object({ name: Person, bot: v.nullable(Bot), face: v.nullish(Face) })),
        beaten: v.array(Bot),
        height: v.number(),
      }),
    ),
    album: byKey(
      v.object({
        pieces: v.array(v.tuple([v.nullable(Colour), v.number(), v.number(), v.number()])),
        height: v.number(),
        isWon: v.boolean(),
      }),
    ),
    stars: byKey(v.boolean()),
    bests: byKey(v.object({ score: v.number(), table: v.string() })),
    form: TableForm,
    team: TableForm,
    sheet: someOf({
      lineup: Lineup,
      first: Seat,
      die: Die,
      putBack: v.picklist(["goes-on", "ends-turn"]),
      players: v.nullable(
        v.array(
          someOf({
            name: v.nullable(v.pipe(Name, v.nonEmpty())),
            colours: v.nullable(Colours),
            here: v.boolean(),
            bot: v.null(),
          }),
        ),
      ),
      taps: Taps,
      undone: Taps,
    }),
  }).entries,
});

export type Backup = v.InferOutput<typeof BackupFile>;
