import "pixi.js/unsafe-eval";
import { autoDetectRenderer, Container, type Renderer, type Sprite, Ticker } from "pixi.js";
import type { SymbolName } from "../art/symbols";
import { CLOUD_COLOURS } from "../art/terrain";
import type { Clash } from "../generated";
import { type Camera, inViewport, OVERVIEW, toPage, type Viewport } from "./camera";
import { centre, type Grid, TILE_WIDTH, type TileId } from "./hexes";
import { emblem, figure, gunfire, highlights, landscape, type SpriteLayers } from "./layers";
import { type Land, type Overlay, poseAt, type StackLook } from "./scene";
import { type Placement, SpriteFactory } from "./sprites";

const BURST_MS = 1200;
/** The least time between frames when only the clock moves things, with and without a GPU. */
const FRAME_MS = { accelerated: 25, software: 250 };

/** Draws the map when something has changed or is moving in sight, and otherwise does nothing. */
export class Painter {
  private readonly sprites = new SpriteFactory();
  private readonly world = new Container({ isRenderGroup: true });
  private readonly ground = this.layer();
  private readonly rings = this.layer();
  private readonly relief = this.layer();
  private readonly marks = this.layer();
  private readonly figures = this.layer();
  private readonly stage = new Container({ children: [this.world] });
  private readonly unsubscribe: () => void;
  private land: { tiles: Land; cloud: string } = { tiles: new Map(), cloud: CLOUD_COLOURS.light };
  private scenery: (SpriteLayers & { overview: boolean }) | null = null;
  private culledFor: Viewport | null = null;
  private stacks: readonly StackLook[] = [];
  private clashes: readonly Clash[] = [];
  private bursts: { tile: TileId; name: SymbolName; since: number }[] = [];
  /** Whether the last frame held anything that moves with the clock. */
  private animating = false;
  private frame = 0;
  private timer = 0;

  static async create(grid: Grid, camera: Camera, clock: Clock): Promise<Painter> {
    const accelerated = hasGpu();
    const renderer = await autoDetectRenderer({
      preference: accelerated ? ["webgl", "canvas"] : ["canvas"],
      resolution: Math.min(2, devicePixelRatio),
      autoDensity: true,
      backgroundAlpha: 0,
      skipExtensionImports: true,
    });
    // Pixi's system ticker would otherwise request every animation frame, even for a still map.
    Ticker.system.stop();
    return new Painter(
      renderer,
      grid,
      camera,
      clock,
      FRAME_MS[accelerated ? "accelerated" : "software"],
    );
  }

  private constructor(
    private readonly renderer: Renderer,
    private readonly grid: Grid,
    private readonly camera: Camera,
    private readonly clock: Clock,
    private readonly frameMs: number,
  ) {
    this.unsubscribe = camera.store.subscribe(() => this.redraw());
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  showLand(tiles: Land, cloud: string): void {
    this.land = { tiles, cloud };
    this.scenery = null;

    this.redrawSoon();
  }

  showStacks(stacks: readonly StackLook[]): void {
    this.stacks = stacks;
    this.redrawSoon();
  }

  showClashes(clashes: readonly Clash[]): void {
    this.clashes = clashes;
    this.redrawSoon();
  }

  showOverlay(overlay: Overlay): void {
    const { flat, raised } = highlights(overlay);
    this.sprites.fill(this.rings, flat);
    this.sprites.fill(this.marks, raised);
    this.redraw();
  }

  /** An emblem that rises from a tile for a moment. */
  burst(tile: TileId, name: SymbolName): void {
    this.bursts.push({ tile, name, since: performance.now() });
    this.redrawSoon();
  }

  /** Call this when the match's clock starts or jumps. */
  followClock(): void {
    if (this.animating) this.redrawSoon();
  }

  private redraw(): void {
    if (this.stage.destroyed) return;
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  destroy(): void {
    this.unsubscribe();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.stage.destroy({ children: true });
    this.sprites.destroy();
    this.renderer.destroy({ removeView: true });
  }

  private layer(): Container<Sprite> {
    return this.world.addChild(new Container<Sprite>({ isRenderGroup: true }));
  }

  private redrawSoon(): void {
    this.timer ||= window.setTimeout(() => this.redraw(), this.frameMs);
  }

  /** Creates sprites only for the tiles in the viewport. */
  private placeLand(viewport: Viewport): void {
    const overview = viewport.zoom < OVERVIEW;
    if (this.scenery?.overview !== overview) {
      this.scenery = {
        ...landscape(this.grid, this.land.tiles, this.land.cloud, overview),
        overview,
      };
      this.culledFor = null;
    }
    if (this.culledFor !== viewport) {
      const shown = ({ at }: Placement) => inViewport(viewport, at, TILE_WIDTH);
      this.sprites.fill(this.ground, this.scenery.flat.filter(shown));
      this.sprites.fill(this.relief, this.scenery.raised.filter(shown));
      this.culledFor = viewport;
    }
  }

  private draw(): void {
    clearTimeout(this.timer);
    this.frame = this.timer = 0;
    const viewport = this.camera.store.getState();
    const { screen } = this.renderer;
    if (screen.width !== viewport.width || screen.height !== viewport.height)
      this.renderer.resize(viewport.width, viewport.height);
    this.world.position.set(...toPage(viewport, [0, 0]));
    this.world.scale.set(viewport.zoom);

    this.placeLand(viewport);

    const now = this.clock.now();
    const posed = this.stacks
      .map((stack) => ({ stack, pose: poseAt(stack.path, now) }))
      .sort((a, b) => a.pose.point[1] + a.stack.offset[1] - b.pose.point[1] - b.stack.offset[1]);
    const enlarged = Math.max(1, Math.min(1.7, 0.75 / viewport.zoom));
    const wall = performance.now();
    this.bursts = this.bursts.filter(({ since }) => wall - since < BURST_MS);
    this.sprites.fill(this.figures, [
      ...posed.flatMap(({ stack, pose }) => figure(stack, pose, enlarged)),
      ...this.clashes.flatMap((clash) => gunfire(clash, now)),
      ...this.bursts.map(({ tile, name, since }) => {
        const [[x, y], age] = [centre(tile), (wall - since) / BURST_MS];
        return {
          art: emblem(name),
          at: [x, y - 20 - 22 * age] as const,
          scale: 1 + Math.sin(age * Math.PI),
        };
      }),
    ]);
    // A 2D canvas downscales images with low quality by default.
    const plain = this.canvas.getContext("2d");
    if (plain) plain.imageSmoothingQuality = "medium";
    this.renderer.render(this.stage);

    const walking = posed.some(
      ({ pose }) => pose.heading && inViewport(viewport, pose.point, 2 * TILE_WIDTH),
    );
    this.animating =
      walking ||
      this.clashes.some(({ target }) => inViewport(viewport, centre(target), TILE_WIDTH));
    if ((this.animating && this.clock.running()) || this.bursts.length > 0) this.redrawSoon();
  }
}

interface Clock {
  now(): number;
  running(): boolean;
}

/** Whether WebGL runs on a real GPU. Emulated WebGL is slower than a 2D canvas. */
function hasGpu(): boolean {
  const gl = document
    .createElement("canvas")
    .getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe/i.test(name);
}
