"""Films the product for the README: a raise and a collapse. Run as `python -m scripts.film_readme`."""

import base64
import time
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page

from palazzo.world.palace import Palace
from scripts.screen import LOOK, Screen
from scripts.staging import page_at, tall_palace

DOCS = Path(__file__).parents[1] / "docs"
SPEED = 0.25  # the slowest that the server offers, for a browser that draws shadows in software
FILM_SPEED = 2  # times life
SHORTEST_FRAME_MS = 85  # keeps the file small
STEP = 0.1  # s between two moves of the mouse


class Film:
    """Keeps the frames that the browser draws."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []
        self._shot_at: float | None = None
        """When the last frame came, if the next one is to decide how long it lasts."""
        self._pointer = 0j
        self._camera = page.context.new_cdp_session(page)
        self._camera.on("Page.screencastFrame", self._keep)
        self._camera.send("Page.startScreencast", {"format": "jpeg", "quality": 95})

    def _keep(self, frame: dict[str, Any]) -> None:
        now, picture = frame["metadata"]["timestamp"], Image.open(BytesIO(base64.b64decode(frame["data"])))
        if self._shot_at is not None:
            self.durations[-1] = round(1000 * (now - self._shot_at) * SPEED / FILM_SPEED)
        if self._shot_at is not None and self.durations[-1] < SHORTEST_FRAME_MS:
            self.frames[-1] = picture
        else:
            self.frames.append(picture)
            self.durations.append(SHORTEST_FRAME_MS)
            self._shot_at = now
        self._camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def hold(self, ms: int) -> None:
        self.page.wait_for_timeout(5000)  # for the camera to settle
        self.durations[-1], self._shot_at = ms, None

    def move(self, to: complex, seconds: float) -> None:
        """By the clock, since the mouse waits for each frame, however slow."""
        start, began = self._pointer, time.monotonic()
        while self._pointer != to:
            self.page.wait_for_timeout(1000 * STEP)
            share = (time.monotonic() - began) * SPEED / seconds
            self._pointer = start + (to - start) * share if share < 1 else to
            self.page.mouse.move(self._pointer.real, self._pointer.imag)

    def raise_column(self, palace: Palace, column: str, x: float, y: float) -> None:
        """With one stroke, to a point so many millimetres from the middle of the top."""
        self.hold(900)
        screen, top = Screen.of(self.page.evaluate(LOOK)), palace[f"floor-{palace.floors}"]
        grips = screen.grips(palace, column)
        self._pointer = grips[len(grips) // 2]
        self.page.mouse.move(self._pointer.real, self._pointer.imag)
        self.page.mouse.down()
        self.move(end := screen.of_place(palace, top._replace(x=top.x + x, y=top.y + y)), 2.0)
        self.move(end + 1, 0.3)
        self.page.mouse.up()


def main() -> None:
    match = tall_palace(floors=4)
    game, palace, margins = match.game, match.position.palace, match.position.removal_margins()
    with page_at(match, 960, 600, "high", SPEED) as page:
        film, screen = Film(page), Screen.of(page.evaluate(LOOK))
        in_view = {column: left for column, left in margins.items() if screen.grips(palace, column)}
        following = game.movable(game.terms.seats_after(game.turn)[0])
        film.raise_column(palace, max(in_view.keys() & game.drawable(), key=in_view.__getitem__), 20, -20)
        page.locator("[data-task=choose]").wait_for(timeout=120_000)
        film.raise_column(palace, min(in_view.keys() & following, key=in_view.__getitem__), -50, 0)
        page.locator("[data-task=over]").wait_for(timeout=120_000)
        film.hold(3000)
    first, *rest = film.frames
    first.save(DOCS / "game.webp", save_all=True, append_images=rest, duration=film.durations, quality=40)
    print(f"{len(film.frames)} frames, {sum(film.durations) / 1000:.1f} s")


if __name__ == "__main__":
    main()
