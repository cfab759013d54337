import { signal } from "@preact/signals";
import { Mesh, Scene, WebGLRenderer } from "three";
import type { KitView } from "../net/wire";
import { elevationOf, framingOf, framingOfFall, OrbitCamera } from "./camera";
import { Hands } from "./hands";
import { LandingMark } from "./landing";
import { Markers } from "./markers";
import type { Picture } from "./picture";
import { Pieces } from "./pieces";
import type { Playback } from "./playback";
import { Projection } from "./projection";
import type { Quality } from "./quality";
import { room } from "./room";
import { repaintTextures } from "./textures";

const SHARPEN_MS = 400; // of stillness, after which a picture drawn coarsely is drawn again
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Draws a picture and its motion in 3D: at most once a frame, and only when something has changed. */
export class SceneRenderer {
  readonly camera = new OrbitCamera();
  readonly projection: Projection;
  /** Counts the frames drawn, for whatever is pinned to the scene. */
  readonly drawn = signal(0);

  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly pieces: Pieces;
  private readonly markers: Markers;
  private readonly hands: Hands;
  private readonly landing: LandingMark;
  private readonly resizing = new ResizeObserver(() => this.redraw());
  private readonly unsubscribe: () => void;
  private picture: Picture | null = null;
  private request: number | null = null;
  private dirty = false;
  /** When the frame before was drawn; null if none was. */
  private lastFrame: number | null = null;
  private sharpening: number | undefined;
  private size = "";

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly kit: KitView,
    private readonly playback: Playback,
    private readonly quality: Quality,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: quality.antialias, alpha: true });
    this.renderer.shadowMap.enabled = quality.shadows;
    [this.pieces, this.markers] = [new Pieces(kit), new Markers(kit)];
    [this.hands, this.landing] = [new Hands(kit), new LandingMark(kit)];
    this.scene.add(room(kit), this.pieces, this.hands, this.landing, this.markers);
    this.projection = new Projection(kit, canvas, this.camera, this.pieces);
    this.unsubscribe = playback.version.subscribe(() => this.redraw());
    this.resizing.observe(canvas);
    canvas.addEventListener("webglcontextrestored", () => {
      repaintTextures(this.scene);
      this.redraw();
    });
  }

  show(picture: Picture): void {
    if (JSON.stringify(picture) === JSON.stringify(this.picture)) return;
    this.picture = picture;
    this.markers.show(picture);
    this.redraw();
  }

  holdCamera(isHeld: boolean): void {
    this.camera.isHeld = isHeld;
    if (!isHeld) this.redraw();
  }

  orbit(around: number, upward: number): void {
    this.camera.orbit(around, upward);
    this.redraw();
  }

  zoom(factor: number): void {
    this.camera.approach(factor);
    this.redraw();
  }

  /** Draws the present view, framed for a picture of another size. */
  photograph(brush: CanvasRenderingContext2D, width: number, height: number): void {
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.camera.advance(Number.POSITIVE_INFINITY);
    this.renderer.setDrawingBufferSize(width, height, 1.5);
    this.renderer.render(this.scene, this.camera);
    brush.drawImage(this.canvas, 0, 0, width, height);
    this.size = "";
    this.redraw();
  }

  dispose(): void {
    this.picture = null;
    clearTimeout(this.sharpening);
    this.unsubscribe();
    this.resizing.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss(); // a browser that has too many takes the oldest away
  }

  private redraw(): void {
    this.dirty = true;
    this.request ??= requestAnimationFrame((now) => this.tick(now));
  }

  private tick(now: number): void {
    const elapsed = this.lastFrame === null ? null : now - this.lastFrame;
    [this.request, this.lastFrame] = [null, null];
    if (!this.dirty || !this.picture) return;
    const ms = reducedMotion.matches ? Number.POSITIVE_INFINITY : (elapsed ?? 16);
    this.camera.aspect = this.canvas.clientWidth / Math.max(1, this.canvas.clientHeight);
    this.camera.updateProjectionMatrix();
    const { playback } = this;
    const poses = reducedMotion.matches ? playback.poses : playback.magnified();
    this.pieces.show(this.picture, poses, playback.flashes);
    this.frame(this.picture);
    this.dirty = this.camera.advance(ms);
    this.hands.show(this.picture, poses, playback.feel.peek(), this.camera.bearing);
    this.landing.show(this.picture, poses, playback.feel.peek());
    this.quality.time(
      () => this.render(this.quality.pixels(true)),
      () => this.finishDrawing(),
    );
    // One more tick, which draws nothing unless there is a change, tells whether frames come back to back.
    [this.request, this.lastFrame] = [requestAnimationFrame((next) => this.tick(next)), now];
    this.drawn.value = this.drawn.peek() + 1;
  }

  private frame(picture: Picture): void {
    const framing =
      picture.falling || picture.rubble
        ? framingOfFall(this.kit, this.pieces.woods(), this.camera.bearing)
        : framingOf(this.kit, picture);
    this.camera.frame(framing, elevationOf(picture), picture.moment ?? "");
  }

  private render(pixels: number): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (this.size !== `${clientWidth} ${clientHeight} ${pixels}`) {
      this.size = `${clientWidth} ${clientHeight} ${pixels}`;
      this.renderer.setDrawingBufferSize(clientWidth, clientHeight, pixels);
    }
    if (this.renderer.shadowMap.enabled !== this.quality.shadows) this.setShadows(this.quality.shadows);
    this.renderer.render(this.scene, this.camera);
    clearTimeout(this.sharpening);
    const sharp = this.quality.pixels(false);
    if (pixels < sharp) this.sharpening = window.setTimeout(() => this.render(sharp), SHARPEN_MS);
  }

  /** Waits for all drawing so far. Reading a pixel does that in every browser, and `gl.finish` does not. */
  private finishDrawing(): void {
    const gl = this.renderer.getContext();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  private setShadows(areOn: boolean): void {
    this.renderer.shadowMap.enabled = areOn;
    this.scene.traverse((object) => {
      if (object instanceof Mesh)
        for (const material of [object.material].flat()) material.needsUpdate = true;
    });
  }
}
