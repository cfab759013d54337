"""The first line of a record."""

import re
import unicodedata
from numbers import Integral
from typing import Any, NamedTuple

from palazzo.record.errors import Flaw, LineError
from palazzo.record.fields import Fields, lenient, one_of, optional, required, typed
from palazzo.rules.columns import Colour
from palazzo.rules.terms import DieMode, Player, PutBackMode, Rules, Terms
from palazzo.world.kit import Kit, kit_names, load_kit

FORMAT = "palazzo-record"
VERSION = 2
_MOST_DIGITS = 15  # a spreadsheet rounds a longer number
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class FormerPlayer(NamedTuple):
    """Somebody who has left a seat to another, and whose moves stay theirs."""

    seat: int
    name: str
    until: int
    """The record's last line when the next player sat down."""


class Header(NamedTuple):
    terms: Terms
    kit: Kit | None = None
    """The set of pieces; None in a score sheet, which has no places."""
    world: str | None = None
    bots: tuple[str | None, ...] = ()
    """By seat, the bot that plays it. Empty if the record names none."""
    former_players: tuple[FormerPlayer, ...] = ()
    """Those who have left a seat to another player, the earliest first."""
    prepared_until: int | None = None
    """The last line of an opening that was given, and not played at this table."""
    seed: int | None = None
    """The seed that the match, the arena or the league was given. A live table's stays secret."""
    number: int | None = None
    """The game's number in the arena or the league."""

    def former_name(self, seat: int | None, line: int) -> str | None:
        """The name of whoever had a seat at a line, if somebody else has taken it since."""
        names = (each.name for each in self.former_players if each.seat == seat and line <= each.until)
        return next(names, None)

    def to_fields(self) -> dict[str, Any]:
        terms = self.terms
        players = [{"name": player.name, "colours": list(player.colours)} for player in terms.players]
        for player, bot in zip(players, self.bots, strict=False):
            player |= {"bot": bot} if bot else {}
        fields = {"format": FORMAT, "version": VERSION, "rules": terms.rules, "players": players}
        fields |= {"first": terms.first, "options": {"die": terms.die, "put_back": terms.put_back}}
        further = {
            "kit": self.kit and self.kit.name,
            "world": self.world,
            "former_players": [each._asdict() for each in self.former_players],
            "prepared_until": self.prepared_until,
        }
        origin = {"seed": self.seed, "number": self.number}
        fields |= {name: value for name, value in further.items() if value}
        return fields | {name: value for name, value in origin.items() if value is not None}


def read_header(fields: Fields) -> Header:
    if "format" not in fields:
        raise LineError(Flaw.BAD_FIELD, f'the first line must be a header, with "format": "{FORMAT}"')
    one_of(required(fields, "format", str), '"format"', [FORMAT])
    if not 1 <= (version := required(fields, "version", int)) <= VERSION:
        raise LineError(
            Flaw.OTHER_VERSION, f"this program reads versions 1 to {VERSION} of the format, not {version}"
        )
    settings = _settings(fields)
    # Version 1 has no such option: in all of its games, a put-back ends the turn.
    put_back = "ends-turn" if version == 1 else settings.get("put_back", "goes-on")
    terms = Terms(
        players=tuple(map(_read_player, required(fields, "players", list))),
        first=optional(settings, "first", int) or 0,
        die=one_of(typed(settings.get("die", "each-floor"), '"die"', str), '"die"', DieMode),
        rules=one_of(typed(settings.get("rules", "palazzo"), '"rules"', str), '"rules"', Rules),
        put_back=one_of(typed(put_back, '"put_back"', str), '"put_back"', PutBackMode),
    )
    if (kit := optional(fields, "kit", str)) is None:
        return Header(terms)
    world = optional(fields, "world", str)
    bots = tuple(plain_name(lenient(each, "bot", str) or "") or None for each in fields["players"])
    return Header(
        terms,
        load_kit(one_of(kit, '"kit"', kit_names())),
        world and plain_name(world).lower(),
        bots if any(bots) else (),
        tuple(filter(None, map(_read_former_player, lenient(fields, "former_players", list) or ()))),
        lenient(fields, "prepared_until", int),
        short_integer(lenient(fields, "seed", int)),
        short_integer(lenient(fields, "number", int)),
    )


def short_integer(value: object) -> int | None:
    """A whole number that every kind of table holds exactly; None for any other value."""
    return int(value) if isinstance(value, Integral) and abs(int(value)) < 10**_MOST_DIGITS else None


def _read_former_player(fields: object) -> FormerPlayer | None:
    match lenient(fields, "seat", int), lenient(fields, "name", str), lenient(fields, "until", int):
        case int(seat), str(name), int(until):
            return FormerPlayer(seat, plain_name(name), until)
    return None


def _settings(fields: Fields) -> Fields:
    """The header's fields together with its options, since people type a setting in either place."""
    options = optional(fields, "options", dict) or {}
    for name in ("die", "put_back", "first", "rules"):
        if name in fields and name in options and fields[name] != options[name]:
            raise LineError(Flaw.BAD_FIELD, f'"{name}" has one value in "options", and another outside it')
    return {**fields, **options}


def _read_player(value: object) -> Player:
    fields = typed(value, "a player", dict)
    words = (typed(word, "a colour", str) for word in required(fields, "colours", list))
    return Player(
        plain_name(required(fields, "name", str)), tuple(one_of(w, "a colour", Colour) for w in words)
    )


def plain_name(name: str) -> str:
    """A name without the characters that would upset a terminal, an encoder or an XML parser."""
    return unicodedata.normalize("NFC", _NOT_TEXT.sub(" ", name)).strip()
