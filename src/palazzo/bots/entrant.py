"""A bot as a command line names it, such as `mason:eye=2` or `file.py:Class:depth=3`, and its class."""

from __future__ import annotations

import ast
import inspect
import re
import sys
import sysconfig
import traceback
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partialmethod
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from palazzo.bots.bot import Bot
from palazzo.bots.roster import BOTS
from palazzo.match import check_error

ERRORS = ("eye", "hand", "sway")
_LONGEST_DETAIL = 2000  # letters
_PACKAGE = Path(__file__).parents[1]
_LIBRARIES = (sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
_IN_A_FILE = re.compile(r"(.+?):([^\W\d]\w*)(?::(.*))?")  # a drive's colon has no class's name after it
_BETWEEN_PARAMETERS = re.compile(r",\s*(?=\w+=)")  # any other comma is part of a value


class EntrantError(Exception):
    """A bot cannot be found or loaded, for a reason that its user can mend."""


@dataclass(frozen=True)
class Entrant:
    name: str
    """The name of a bot that comes with the game, or of a class in the file."""
    path: str | None = None
    source: bytes = b""
    """The file's text, which travels along since a cluster's machines do not have the file."""
    parameters: tuple[tuple[str, str], ...] = ()
    """The parameters' names and values, as they were typed."""

    @classmethod
    def named(cls, text: str) -> Entrant:
        """Parse `mason` or `file.py:Class`, with or without `:name=value,name=value`. It runs no code."""
        name, _, parameters = text.partition(":")
        if name.lower() in BOTS:
            return cls(name.lower(), parameters=_split(parameters))
        if text.endswith(".py") and "=" not in text:
            raise EntrantError(f"a file needs the name of its bot's class, as in {text}:MyBot")
        if not (parts := _IN_A_FILE.fullmatch(text)):
            raise EntrantError(f"there is no bot {text!r}; name one of {', '.join(BOTS)}, or file.py:Class")
        file, name, parameters = parts.groups("")
        try:
            path = Path(file).expanduser().resolve()
            return cls(name, str(path), path.read_bytes(), _split(parameters))
        except OSError as error:
            raise EntrantError(f"{file} cannot be read: {error.strerror}") from None

    @property
    def label(self) -> str:
        """The bot's name with its parameters, as results show it."""
        return f"{self.name}:{','.join(map('='.join, self.parameters))}" if self.parameters else self.name

    def load(self) -> type[Bot]:
        """A class with the given eye, hand and sway, whose constructor needs no more arguments.

        This runs a user's code, so it belongs in a process that can be stopped.
        """
        return _loaded(self)


@cache
def _loaded(entrant: Entrant) -> type[Bot]:
    name, label, given = entrant.name, entrant.label, dict(entrant.parameters)
    bot = BOTS[name] if entrant.path is None else _class_in(entrant.path, entrant.source, name)
    try:
        errors = {each: check_error(each, float(given.pop(each, getattr(bot, each)))) for each in ERRORS}
    except (TypeError, ValueError) as error:
        raise EntrantError(f"{label} needs a number for its eye, hand and sway: {error}") from None
    arguments = _arguments(name, bot, given)
    if entrant.path is None and not entrant.parameters:
        return bot
    methods = {
        "__init__": partialmethod(bot.__init__, **arguments),
        # No module holds this class, so a pickle names the entrant instead.
        "__reduce__": lambda self: (_blank_bot, (entrant,), self.__getstate__()),
    }
    bot = type(bot.__name__, (bot,), {**errors, **methods})
    if arguments:  # only the constructor knows which values it refuses
        try:
            bot()
        except BaseException as error:  # it may also call sys.exit()
            raise EntrantError(f"{label} cannot be made:\n{describe(error)}") from None
    return bot


def _blank_bot(entrant: Entrant) -> Bot:
    return object.__new__(entrant.load())


def describe(error: BaseException) -> str:
    """An error and the last lines of the bot's own code that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    foreign = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
    own = [frame for frame in foreign if not frame.filename.startswith(_LIBRARIES)] or foreign
    lines = traceback.format_list(own[-3:]) + traceback.format_exception_only(error)
    return "".join(lines).rstrip()[:_LONGEST_DETAIL]


def _split(text: str) -> tuple[tuple[str, str], ...]:
    parameters: dict[str, str] = {}
    for part in _BETWEEN_PARAMETERS.split(text) if text else ():
        name, _, value = part.partition("=")
        if not (name.isidentifier() and value):
            raise EntrantError(f"a parameter is written name=value, not {part!r}")
        if name in parameters:
            raise EntrantError(f"{name} is given twice in {text!r}")
        parameters[name] = value
    return tuple(parameters.items())


def _arguments(who: str, bot: type[Bot], given: dict[str, str]) -> dict[str, Any]:
    every = inspect.signature(bot).parameters.values()
    known = {each.name: each for each in every if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)}
    takes_any = any(each.kind is each.VAR_KEYWORD for each in every)
    if not takes_any and (unknown := [name for name in given if name not in known]):
        raise EntrantError(f"{who} has no parameter {unknown[0]}; it has {', '.join([*ERRORS, *known])}")
    if missing := [name for name, each in known.items() if each.default is each.empty and name not in given]:
        raise EntrantError(f"{who} needs a value for {missing[0]}, as in {who}:{missing[0]}=VALUE")
    kinds: dict[str, Any] = {name: str for name, each in known.items() if isinstance(each.default, str)}
    with suppress(NameError):  # an annotation may name what is imported for a type checker alone
        kinds |= get_type_hints(bot.__init__)
    return {name: _value(f"{who}'s {name}", text, kinds.get(name, Any)) for name, text in given.items()}


def _value(what: str, text: str, kind: Any) -> object:
    """A parameter as its type has it. Without one, it is a Python literal, or else text."""
    value: object = text
    if kind not in (str, str | None, Path, Path | None):
        with suppress(ValueError, SyntaxError):
            value = ast.literal_eval(text.title() if text in ("true", "false", "none") else text)
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        raise EntrantError(f"{what} cannot be {text!r}: {error.errors()[0]['msg']}") from None
    except PydanticUserError:  # a type of the user's own
        return value


def _class_in(path: str, source: bytes, name: str) -> type[Bot]:
    try:
        found = vars(_module(path, source))
    except BaseException as error:  # a file may also call sys.exit()
        raise EntrantError(f"{path} cannot be loaded:\n{describe(error)}") from None
    bots: dict[str, type[Bot]] = {key: each for key, each in found.items() if _is_a_bot(each)}
    if name not in bots and inspect.isclass(unfinished := found.get(name)) and issubclass(unfinished, Bot):
        raise EntrantError(f"{name} in {path} needs a method {min(unfinished.__abstractmethods__)}")
    if name not in bots:
        raise EntrantError(
            f"{path} has no subclass of palazzo.Bot named {name}; it has {', '.join(bots) or 'none'}"
        )
    return bots[name]


def _is_a_bot(value: object) -> bool:
    return inspect.isclass(value) and issubclass(value, Bot) and not inspect.isabstract(value)


@cache
def _module(path: str, source: bytes) -> ModuleType:
    name = Path(path).stem
    while name in sys.modules:
        name += "_"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    sys.path.append(str(Path(path).parent))  # for modules beside it; last, so that they hide none of ours
    exec(compile(source, path, "exec"), vars(module))
    return module
