import { CanvasSource, type Container, Sprite, Texture } from "pixi.js";
import { type Drawing, type Frame, type Point, paint } from "../art/drawing";

/** Texels for each unit of the artwork: sharp at the closest zoom. */
const DENSITY = 3;

/** A drawing with its cache key. Equal keys must mean equal drawings. */
export interface SpriteArt {
  key: string;
  frame: Frame;
  draw(): Drawing;
  /** Draws text over the drawing. */
  drawText?(context: CanvasRenderingContext2D): void;
}

export interface Placement {
  art: SpriteArt;
  at: Point;
  scale?: number;
  mirrored?: boolean;
  tint?: number;
}

/** Renders each drawing to a cached texture, and fills layers with sprites of the textures. */
export class SpriteFactory {
  private readonly textures = new Map<string, Texture>();

  /** Replaces the layer's contents with these placements, back to front, reusing its sprites. */
  fill(layer: Container<Sprite>, placements: readonly Placement[]): void {
    placements.forEach(({ art, at, scale = 1, mirrored = false, tint = 0xffffff }, index) => {
      const sprite = layer.children[index] ?? layer.addChild(new Sprite());
      const texture = this.texture(art);
      if (sprite.texture !== texture) {
        const [left, top, width, height] = art.frame;
        sprite.texture = texture;
        sprite.anchor.set(-left / width, -top / height);
      }
      sprite.position.set(...at);
      sprite.scale.set((mirrored ? -scale : scale) / DENSITY, scale / DENSITY);
      if (sprite.tint !== tint) sprite.tint = tint;
    });
    for (const spare of layer.children.slice(placements.length)) spare.destroy();
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
  }

  private texture(art: SpriteArt): Texture {
    const known = this.textures.get(art.key);
    if (known) return known;
    const [left, top, width, height] = art.frame;
    const canvas = Object.assign(document.createElement("canvas"), {
      width: width * DENSITY,
      height: height * DENSITY,
    });
    // `willReadFrequently` keeps the canvas off the GPU, since it is only copied into a texture.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return Texture.EMPTY;
    context.setTransform(DENSITY, 0, 0, DENSITY, -left * DENSITY, -top * DENSITY);
    paint(context, art.draw());
    art.drawText?.(context);
    const texture = new Texture({
      source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }),
    });
    this.textures.set(art.key, texture);
    return texture;
  }
}
