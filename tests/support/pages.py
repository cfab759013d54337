"""A scripted player at a table's WebSocket. It knows only what the server tells it, like the real page."""

import json
import math
from contextlib import ExitStack, closing, suppress

from websockets import ConnectionClosed
from websockets.sync.client import connect

from palazzo.table.stored import new_token
from tests.support.waiting import PATIENCE


def socket_to(url, table_id, **options):
    address = f"{url.replace('http', 'ws', 1)}api/tables/{table_id}/socket"
    usual = {"proxy": None, "open_timeout": PATIENCE, "max_queue": None, "ping_interval": None}
    return connect(address, **usual | options)


def seats_opened_by(url, table_id, tokens):
    with closing(Page(url, table_id, tokens)) as page:
        return page.state["mine"]


class Page:
    """A page at one table. Its `token` may also be a list of tokens."""

    def __init__(self, url, table_id, token=None, **options):
        self.url, self.table_id, self.token = url, table_id, token
        self.heard = []
        self._options, self._open = options, ExitStack()
        self.connect()

    def open_socket(self):
        return socket_to(self.url, self.table_id, **self._options)

    def connect(self):
        self.socket = self._open.enter_context(self.open_socket())
        self.send("hello", tokens=[self.token] if isinstance(self.token, str) else self.token or [])
        self.next("state")

    def close(self):
        self._open.close()

    def send(self, kind, /, **fields):
        if kind == "sit":  # the real page, too, makes its own token
            self.token = fields.setdefault("token", new_token())
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    def next(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "refused", message
        return message

    def until(self, condition):
        """The first state, from the present one on, of which a condition holds."""
        while not condition(self.state):
            self.next("state")
        return self.state

    def refusals(self):
        """Catch up with all that was sent so far, and give the reasons for whatever was refused."""
        self.send("ping")
        reasons = []
        while (message := self.receive())["type"] != "pong":
            reasons += [message["reason"]] if message["type"] == "refused" else []
        return reasons

    def refused(self, kind, /, **fields):
        self.send(kind, **fields)
        (reason,) = self.refusals()
        return reason

    def order(self, kind, /, **fields):
        self.send(kind, **fields)
        assert self.refusals() == []
        return self.state

    def hear_out(self):
        """Read until the server closes the socket, and give its code."""
        self.heard += map(json.loads, _until_closed(self.socket))
        return self.socket.close_code

    @property
    def game(self):
        return self.state["game"]

    @property
    def turn(self):
        """The fields with which this page's seat answers the present decision."""
        mine = self.state["mine"]
        return {"at": self.state["at"], "seat": next((s for s in mine if s in self.game["to_act"]), mine[0])}

    def intend(self, kind, **fields):
        self.send("play", **self.turn, intent={"kind": kind, **fields})

    def play(self, kind, **fields):
        """Play an intent, wait until it is over, and give the latest event."""
        self.intend(kind, **fields)
        assert self.refusals() == []
        return self.until(lambda state: not state["moving"])["recent"][-1]

    def take_hold(self, column, hand="guided"):
        self.order("choose-hand", seat=self.turn["seat"], hand=hand)
        return self.order("take-hold", **self.turn, column=column)

    def pull(self, up, seconds, **fields):
        """Go on with a stroke, which has come so many millimetres up the screen."""
        self.order("steer", pull={"x": 0, "y": 0, "z": up}, seconds=seconds, **fields)

    def point_at(self, x, y, up=0, seconds=0, **fields):
        """Go on with a stroke, and look straight down on a point."""
        sight = {"eye": {"x": x, "y": y, "z": 2000}, "toward": {"x": x, "y": y, "z": 0}}
        self.pull(up, seconds, sight=sight, **fields)

    def move(self):
        """The quickest way to a collapse: a floor on three columns, and then one of those is drawn."""
        game, places = self.game, self.state["places"]
        match game["phase"]:
            case "turn" if game["drawable"] and not game["floor_can_follow"]:
                column = max(game["drawable"], key=lambda name: places[name]["level"])
                third = (
                    math.tau / 3 * sum(each["level"] == game["floors"] for each in game["columns"].values())
                )
                wanted = 100 * math.cos(third), 100 * math.sin(third)
                spots = self.take_hold(column)["spots"]
                spot = min(spots, key=lambda at: (-at["level"], math.dist(wanted, (at["x"], at["y"]))))
                return self.play("raise", column=column, x=spot["x"], y=spot["y"])
            case "turn":
                return self.play("ask-floor")
            case "question":
                return self.play("accept")
            case "challenge":
                return self.play("give-up")
            case "forfeit":
                return self.play("forfeit", column=game["forfeitable"][0], drawn=False)
        if self.state["may_decline"]:
            return self.play("decline-floor")
        place = self.state["floor_places"][0]
        return self.play("lay-floor", x=place["x"], y=place["y"], yaw=place["yaw"])


def play_out(*pages):
    """Finish a game. Bots take the seats that no page has."""

    def waits_for_a_page(state):
        mine = [seat for page in pages for seat in page.state["mine"]]
        return state["game"]["outcome"] or (not state["moving"] and set(mine) & set(state["game"]["to_act"]))

    while True:
        assert pages[0].refusals() == []
        game = pages[0].until(waits_for_a_page)["game"]
        assert not any(page.refusals() for page in pages)
        if game["outcome"]:
            return game["outcome"]
        next(page for page in pages if set(page.state["mine"]) & set(game["to_act"])).move()


def _until_closed(socket):
    with suppress(ConnectionClosed):
        while True:
            yield socket.recv(PATIENCE)
