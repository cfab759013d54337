"""One run of a contest, new or resumed. It saves, journals and counts each game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from palazzo.arena.contest import Contest
from palazzo.arena.journal import Journal, settings_of
from palazzo.arena.record_folder import RecordFolder
from palazzo.arena.schedule import Venue, results
from palazzo.arena.tally import Tally


class Run:
    def __init__(self, contest: Contest, journal: Journal, records: Path | None) -> None:
        self.tally, self._journal = Tally(contest), journal
        self._folder = RecordFolder(records, journal.claim) if records else None
        for result in journal.results():
            self.tally.add(result)

    @classmethod
    @contextmanager
    def opened(cls, contest: Contest, records: Path | None, resume: bool) -> Iterator[Run]:
        """A run whose journal is kept unless it is empty, or all games are played and the block ends well."""
        settings, is_done = settings_of(contest, records), False
        with closing(Journal.resume(settings) if resume else Journal.begin(settings)) as journal:
            try:
                yield (run := cls(contest, journal, records))
                is_done = run.is_over
            finally:
                if is_done or not journal.games:
                    journal.delete()

    @property
    def is_over(self) -> bool:
        return self.tally.games == self.tally.contest.all_games

    @property
    def can_be_resumed(self) -> bool:
        return self.tally.games > 0 and self._journal.path is not None

    def play(self, venue: Venue, stop: Event, after_each: Callable[[], None]) -> None:
        """Play the games that are left, until `stop` is set."""
        folder = self._folder
        try:
            for result in results(venue, self._journal.missing(self.tally.contest.all_games), stop):
                if folder and result.record:  # first, so that no game counts whose record is lost
                    folder.save(result.number, result.record)
                self._journal.add(result, folder.claim if folder else None)
                self.tally.add(result)
                after_each()
        finally:
            if folder:
                folder.close()
