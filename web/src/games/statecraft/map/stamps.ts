import { CanvasSource, type Container, Sprite, Texture } from "pixi.js";
import { type Drawing, type Frame, type Point, paint } from "../art/drawing";

/** Texels for each unit of the artwork: sharp at the closest zoom. */
const DENSITY = 3;

/** A picture, and a key that names it: equal keys must mean equal pictures. */
export interface Stamp {
  key: string;
  frame: Frame;
  draw(): Drawing;
  /** Lettering over the drawing. */
  letter?(context: CanvasRenderingContext2D): void;
}

export interface Placing {
  stamp: Stamp;
  at: Point;
  scale?: number;
  mirrored?: boolean;
  tint?: number;
}

/** Paints each picture once, and fills layers with sprites of them. */
export class Press {
  private readonly textures = new Map<string, Texture>();

  /** Makes the layer show exactly these, back to front, reusing its sprites. */
  fill(layer: Container<Sprite>, placings: readonly Placing[]): void {
    placings.forEach(({ stamp, at, scale = 1, mirrored = false, tint = 0xffffff }, index) => {
      const sprite = layer.children[index] ?? layer.addChild(new Sprite());
      const texture = this.texture(stamp);
      if (sprite.texture !== texture) {
        const [left, top, width, height] = stamp.frame;
        sprite.texture = texture;
        sprite.anchor.set(-left / width, -top / height);
      }
      sprite.position.set(...at);
      sprite.scale.set((mirrored ? -scale : scale) / DENSITY, scale / DENSITY);
      if (sprite.tint !== tint) sprite.tint = tint;
    });
    for (const spare of layer.children.slice(placings.length)) spare.destroy();
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
  }

  private texture(stamp: Stamp): Texture {
    const known = this.textures.get(stamp.key);
    if (known) return known;
    const [left, top, width, height] = stamp.frame;
    const canvas = Object.assign(document.createElement("canvas"), {
      width: width * DENSITY,
      height: height * DENSITY,
    });
    // Painted in memory: it is read once, to be uploaded.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return Texture.EMPTY;
    context.setTransform(DENSITY, 0, 0, DENSITY, -left * DENSITY, -top * DENSITY);
    paint(context, stamp.draw());
    stamp.letter?.(context);
    const texture = new Texture({
      source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }),
    });
    this.textures.set(stamp.key, texture);
    return texture;
  }
}
