"""What the page's picture shows, worked out from its camera alone and with none of the page's own code.

A point on the screen is a complex number of CSS pixels from the window's corner.
"""

from typing import Any, NamedTuple

import numpy as np

from palazzo.world.compiled import Floats1, Floats2
from palazzo.world.palace import Palace, Place

# three.js hands its renderer to whatever listens as its developer tools do.
WATCH = """
window.__THREE_DEVTOOLS__ = new EventTarget();
__THREE_DEVTOOLS__.addEventListener("observe", ({ detail: renderer }) => {
    if (!renderer.isWebGLRenderer) return;
    const paint = renderer.render.bind(renderer);
    renderer.render = (scene, camera) => {
        window.shown = { scene, camera, canvas: renderer.domElement };
        window.paintsNothing ? scene.updateMatrixWorld() : paint(scene, camera);
    };
});
"""
LOOK = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!window.shown) await frame();
    const { camera } = shown;
    const view = () => camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).elements;
    for (let before; String(before) !== String(view()); await frame(), await frame()) before = view();
    const middles = {};
    shown.scene.traverseVisible(({ name, position }) => name && (middles[name] = position.toArray()));
    const { x, y, width, height } = shown.canvas.getBoundingClientRect();
    return { view: view(), eye: camera.position.toArray(), box: [x, y, width, height], middles };
}"""
"""Waits for the camera to rest. `Screen.of` takes its answer."""

_GRIPS = (12, 25, 40, 55, 70, 85, 100)  # mm above a column's foot


class Screen(NamedTuple):
    view: Floats2
    eye: Floats1
    corner: complex
    size: complex
    middles: dict[str, list[float]]
    """Of the pieces as they are drawn, in millimetres."""

    @classmethod
    def of(cls, look: dict[str, Any]) -> "Screen":
        view, (x, y, width, height) = np.reshape(look["view"], (4, 4)).T, look["box"]
        return cls(view, np.array(look["eye"]), complex(x, y), complex(width, height), look["middles"])

    def at(self, x: float, y: float, z: float) -> complex:
        across, up, _, depth = self.view @ (x, y, z, 1)
        return (
            self.corner
            + complex(self.size.real * (1 + across / depth), self.size.imag * (1 - up / depth)) / 2
        )

    def of_piece(self, piece: str) -> complex:
        return self.at(*self.middles[piece])

    def of_place(self, palace: Palace, place: Place) -> complex:
        return self.at(place.x, place.y, palace.kit.surface_height(place.level))

    def contains(self, point: complex) -> bool:
        inside = point - self.corner
        return 0 <= inside.real <= self.size.real and 0 <= inside.imag <= self.size.imag

    def shows_spot(self, palace: Palace, spot: Place, around: float = 0.0) -> bool:
        """Whether nothing hides a spot, nor what is so many millimetres to its left and right."""
        return self._shows(
            palace, np.array([spot.x, spot.y, palace.kit.surface_height(spot.level) + 1]), around
        )

    def grips(self, palace: Palace, column: str) -> list[complex]:
        """The points along a column where nearly all its width is to be seen."""
        x, y, _, level = palace[column]
        points = (np.array([x, y, palace.kit.surface_height(level) + height]) for height in _GRIPS)
        others, half = palace.without(column), 0.7 * palace.kit.radius(column)
        return [self.at(*point) for point in points if self._shows(others, point, half)]

    def _shows(self, palace: Palace, point: Floats1, around: float) -> bool:
        right = self.view[0, :3] / np.linalg.norm(self.view[0, :3])
        points = (point + side * around * right for side in (-1, 0, 1))
        return not any(
            _is_between(palace, piece, each, self.eye) for each in points for piece in palace.places()
        )


def _is_between(palace: Palace, piece: str, start: Floats1, end: Floats1) -> bool:
    """Whether a piece cuts the line between two points. It is a convex prism, so each face clips the line."""
    outline, middle = palace.outline(piece), palace.kit.centre_height(piece, palace[piece].level)
    sides, half = np.roll(outline, -1, axis=0) - outline, palace.kit.height(piece) / 2
    normals = np.vstack(
        [np.column_stack([sides[:, 1], -sides[:, 0], 0 * sides[:, 0]]), [0, 0, 1], [0, 0, -1]]
    )
    offsets = np.append((normals[:-2, :2] * outline).sum(axis=1), [middle + half, half - middle])
    toward, room = normals @ (end - start), offsets - normals @ start
    enters = (room[toward < 0] / toward[toward < 0]).max(initial=0.0)
    return bool(enters < (room[toward > 0] / toward[toward > 0]).min(initial=1.0))
