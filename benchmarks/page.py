"""Frames a second while the view turns about a six-floor palace, at 1280 by 720 in software WebGL.

Run as `python -m benchmarks.page`, on a quiet machine.
"""

from scripts.staging import page_at, tall_palace

# Turns the view in every frame, and stops the clock only when the last picture is finished.
TURN = """async (seconds) => {
    const canvas = document.querySelector("canvas"), gl = canvas.getContext("webgl2");
    const began = performance.now();
    let frames = 0;
    for (; performance.now() - began < 1000 * seconds; frames++) {
        canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", shiftKey: true }));
        await new Promise(requestAnimationFrame);
    }
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return [(1000 * frames) / (performance.now() - began), canvas.width / canvas.clientWidth];
}"""
LOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"


def main() -> None:
    with page_at(tall_palace(floors=6), 1280, 720, "auto") as page:
        print(f"loaded before the first move: {page.evaluate(LOADED) / 1000:.0f} kB")
        page.wait_for_timeout(3000)  # for the server to load its compiled code
        for name, seconds in (("first seconds", 4), ("once adapted", 10)):
            rate, scale = page.evaluate(TURN, seconds)
            print(f"{name}: {rate:.0f} frames a second, at {scale:.0%} of the full resolution")


if __name__ == "__main__":
    main()
