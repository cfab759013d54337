"""The open pages at a table."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator

from palazzo.table.stored import hashed
from palazzo.table.wire.messages import Message, StateView

_MOST_WAITING = 500  # messages: a quarter of a minute of motion


class Watcher:
    """One page that is open at a table. Sending to it never waits, and one far behind is dismissed."""

    def __init__(self, *tokens: str) -> None:
        self.token_hashes = {hashed(token) for token in tokens}
        self.outbox: asyncio.Queue[str] = asyncio.Queue(_MOST_WAITING)
        self.dismissed = asyncio.Event()

    def take_token(self, token: str) -> str:
        """Add a token to those that this page has shown, and return its hash."""
        self.token_hashes.add(hashed(token))
        return hashed(token)

    def send(self, message: Message | str) -> None:
        try:
            self.outbox.put_nowait(message if isinstance(message, str) else message.model_dump_json())
        except asyncio.QueueFull:
            self.dismissed.set()


class Audience:
    def __init__(self, since: float) -> None:
        """Begin with no pages. A player who has not come counts as absent from the Unix time `since`."""
        self._since = since
        self._last_seen: dict[str, float] = {}
        self._watchers: set[Watcher] = set()
        self._is_dismissed = False
        self.has_news = asyncio.Event()
        """An event that is set whenever the pages are sent a state, or a bot is hurried."""

    def __iter__(self) -> Iterator[Watcher]:
        return iter(self._watchers)

    def __len__(self) -> int:
        return len(self._watchers)

    def add(self, watcher: Watcher) -> None:
        if self._is_dismissed:
            watcher.dismissed.set()
        else:
            self._watchers.add(watcher)

    def remove(self, watcher: Watcher, seated_with: Iterable[str]) -> None:
        self._watchers.discard(watcher)
        self._last_seen |= dict.fromkeys(seated_with, time.time())

    def absence_of(self, token_hash: str) -> float:
        """The seconds since a page with this token was last open."""
        if any(token_hash in watcher.token_hashes for watcher in self._watchers):
            return 0.0
        return time.time() - self._last_seen.get(token_hash, self._since)

    def send(self, message: Message) -> None:
        text = message.model_dump_json()
        for watcher in self._watchers:
            watcher.send(text)

    def show(self, state: StateView, own_part: Callable[[Watcher], dict[str, list[int]]]) -> None:
        """Send each page the state, with its own seats filled in."""
        self.has_news.set()
        texts = dict[str, str]()
        for watcher in self._watchers:
            if (key := str(own := own_part(watcher))) not in texts:
                texts[key] = state.model_copy(update=own).model_dump_json()
            watcher.send(texts[key])

    def dismiss(self) -> None:
        self._is_dismissed = True
        while self._watchers:
            self._watchers.pop().dismissed.set()
