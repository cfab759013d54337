"""Films the product for the README: a raise and a collapse. Run as `python -m scripts.film_readme`."""

import time
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from scripts.staging import page_at, tall_palace

DOCS = Path(__file__).parents[1] / "docs"
SPEED = 0.25  # slow enough for screenshots to keep up, even with shadows drawn in software
FILM_SPEED = 1.4  # times life


class Film:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def shoot(self, ms: int | None = None) -> None:
        """One frame, which lasts `ms`, or else as long in the game as it took to shoot."""
        began = time.monotonic()
        self.frames.append(Image.open(BytesIO(self.page.screenshot())).convert("RGB"))
        self.durations.append(ms or round(1000 * (time.monotonic() - began) * SPEED / FILM_SPEED))

    def hold(self, ms: int) -> None:
        self.page.wait_for_timeout(2500)  # for the camera to settle
        self.shoot(ms)

    def play(self, column: str) -> None:
        self.page.locator(f"input[value={column}]").check()
        self.hold(900)
        self.page.get_by_role("button", name="Take hold").click()
        self.hold(900)
        self.page.get_by_role("button", name="Stand it here").click()
        self.page.locator("[data-step=watch]").wait_for()
        while self.page.locator("[data-step=watch]").count():
            self.shoot()


def main() -> None:
    match = tall_palace(floors=4)
    game, margins = match.game, match.position.removal_margins()
    with page_at(match, 900, 600, "high", SPEED) as page:
        film = Film(page)
        film.play(max(game.drawable(), key=margins.__getitem__))
        film.play(min(game.movable(game.terms.seats_after(game.turn)[0]), key=margins.__getitem__))
        film.hold(3000)
    first, *rest = film.frames
    first.save(DOCS / "game.webp", save_all=True, append_images=rest, duration=film.durations, quality=60)
    print(f"{len(film.frames)} frames, {sum(film.durations) / 1000:.1f} s")


if __name__ == "__main__":
    main()
