"""A seeded walk through the screens, with the slips that people make."""

import random

from playwright.sync_api import expect

from tests.support.pages import seats_opened_by
from tests.support.tables import OWNED, TOKENS, stored_table
from tests.support.visitors import NO_WEBGL

SEED, ROUNDS = 1, 2
LAST_TURN = 7  # events, after which a pass would end the game of three


class Wanderer:
    """Has every seat of a table and a score sheet, and knows what each should hold."""

    def __init__(self, visitor, server, rng):
        self.visitor, self.server, self.rng = visitor, server, rng
        first = stored_table(server, "over", seats=[OWNED[0]] * 3)
        visitor.store("tables", {first: TOKENS[0]})
        self.events = {first: server.events(first)}
        """By table, the latest rematch last."""
        self.move()
        self.tabs = [visitor.page, visitor.open_tab("keeper")]
        for tab in self.tabs:
            tab.on(
                "dialog",
                lambda question: question.accept() if "seat" in question.message else question.dismiss(),
            )
        self.entries = []
        visitor.press("Start keeping score")
        self.page.locator(".levels").wait_for()

    @property
    def page(self):
        return self.visitor.page

    @property
    def table(self):
        return list(self.events)[-1]

    def go(self, path):
        if self.page.url != self.visitor.url + path:
            self.page.goto(self.visitor.url + path)

    def tap_twice(self, name, changing):
        button = self.page.get_by_role("button", name=name).or_(self.page.locator(f"[data-column='{name}']"))
        self.visitor.use_twice(button, self.rng.randrange(80, 500), self.page.locator(changing))

    def move(self):
        """Everyone passes, so a game is soon over."""
        self.go(f"t/{self.table}")
        self.visitor.wait_for("choose", "question", "over")
        if self.visitor.task == "over":
            with self.page.expect_navigation():
                self.visitor.press("Play again")
            self.events[self.visitor.table_id] = ["set-up"]
        else:
            event, name = (
                ("accept", "accept") if self.visitor.task == "question" else ("ask-floor", "Ask for")
            )
            ends_it = len(self.events[self.table]) >= LAST_TURN
            self.tap_twice(name, ".prompt" if ends_it else ".history")
            if ends_it:
                with self.visitor.moving_on():
                    self.visitor.end_the_game()
            self.events[self.table].append(event)

    def leave_and_sit_down_again(self):
        self.go(f"t/{self.table}")
        self.visitor.wait_for("choose", "question", "over")
        if self.visitor.task != "over":
            self.visitor.press("Players and sharing")
            for name in ("Leave the seat", "Take a seat", "Sit down"):
                self.visitor.use(self.page.get_by_role("button", name=name).last)
            expect(self.page.get_by_role("dialog")).to_be_hidden()

    def follow_an_old_link(self):
        self.go(f"t/{list(self.events)[-2]}")
        with self.page.expect_navigation():
            self.visitor.press("Join the rematch")

    def keep_score(self):
        self.go("keeper")
        if self.entries and self.rng.random() < 0.3:
            self.tap_twice("Undo", ".last")
            self.entries.pop()
        else:
            self.entries.append(self.page.locator("[data-column]").last.get_attribute("data-column"))
            self.tap_twice(self.entries[-1], ".last")

    def think_better_of_a_new_sheet(self):
        self.go("keeper")
        if self.entries:
            self.visitor.press("New game")

    def look_around(self):
        self.go(self.rng.choice(["", f"r/{self.table}"]))

    def reload(self):
        self.page.reload()

    def back(self):
        here = self.page.url
        with self.page.expect_navigation(url=lambda url: url != here):  # it may pass a closed dialog's entry
            self.page.evaluate("setTimeout(() => history.back())")
        if self.page.url == "about:blank":
            self.page.go_forward()

    def change_tabs(self):
        self.tabs.reverse()
        self.visitor.page = self.tabs[1]

    def keep_score_over_a_failing_request(self):
        self.go("keeper")
        self.page.locator(".levels").wait_for()
        self.page.route("**/api/sheets", lambda route: route.abort(), times=1)
        self.keep_score()

    def check(self):
        assert {table: self.server.events(table) for table in self.events} == self.events
        assert [entry["column"] for (entry,) in self.visitor.stored("sheet")["taps"]] == self.entries
        tokens = self.visitor.stored("tables")
        assert list(tokens) == list(self.events)
        assert seats_opened_by(self.server.url, self.table, tokens[self.table]) == [0, 1, 2]
        for tab in self.tabs:
            if tab.url.endswith("keeper"):
                expect(tab.locator(".levels [aria-label*='on floor 1']")).to_have_count(len(self.entries))
            elif tab.url.endswith(f"t/{self.table}"):
                expect(tab.locator(".history li")).to_have_count(len(self.events[self.table]))
                expect(tab.locator(".table-page")).not_to_have_attribute("data-task", "watch")


def test_no_seat_sheet_or_move_is_lost_or_invented(visit, server):
    rng = random.Random(SEED)
    it = Wanderer(visit(by="finger", script=NO_WEBGL, guard=True), server, rng)
    steps = [it.move, it.move, it.leave_and_sit_down_again, it.follow_an_old_link, it.keep_score]
    steps += [it.keep_score_over_a_failing_request, it.think_better_of_a_new_sheet]
    steps += [it.look_around, it.reload, it.back, it.change_tabs]
    for _ in range(ROUNDS):
        for step in rng.sample(steps, len(steps)):
            step()
            it.check()
