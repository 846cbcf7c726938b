/** Artwork is plain data, so that the map's canvas and the page's SVG draw the same picture. */

/** `#rrggbb`, or `#rrggbbaa` where it is never shaded. */
export type Colour = string;
export type Point = readonly [x: number, y: number];

export interface Shape {
  /** An SVG path. */
  d: string;
  fill?: Colour;
  stroke?: Colour;
  width?: number;
}
export type Drawing = readonly Shape[];

/** The rectangle that a drawing keeps within. */
export type Frame = readonly [left: number, top: number, width: number, height: number];

export const INK = "#1d2433";
export const WHITE = "#ffffff";

/** Toward white for a positive amount, toward a cool shadow for a negative one. */
export function shade(colour: Colour, amount: number): Colour {
  return mix(colour, amount > 0 ? WHITE : "#141a33", Math.abs(amount));
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (at: number) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    const value = Math.round((a ?? 0) * (1 - share) + (b ?? 0) * share);
    return value.toString(16).padStart(2, "0");
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

const trace = (points: readonly Point[]) =>
  `M${points.map(([x, y]) => `${+x.toFixed(2)} ${+y.toFixed(2)}`).join("L")}`;

export function polygon(points: readonly Point[], fill: Colour): Shape {
  return { d: `${trace(points)}Z`, fill };
}

export function line(points: readonly Point[], stroke: Colour, width: number): Shape {
  return { d: trace(points), stroke, width };
}

export function ellipse(x: number, y: number, rx: number, ry: number, fill: Colour): Shape {
  const arc = `a${rx} ${ry} 0 1 0`;
  return { d: `M${x - rx} ${y}${arc} ${2 * rx} 0${arc} ${-2 * rx} 0Z`, fill };
}

export const disc = (x: number, y: number, radius: number, fill: Colour) =>
  ellipse(x, y, radius, radius, fill);

/** The drawing with a rim around its silhouette, which keeps it legible on any terrain. */
export function outlined(drawing: Drawing, stroke: Colour, width: number): Drawing {
  const rim = drawing.map((shape) => ({ d: shape.d, stroke, width: width + (shape.width ?? 0) }));
  return [...rim, ...drawing];
}

export function paint(context: CanvasRenderingContext2D, drawing: Drawing): void {
  context.lineJoin = "round";
  context.lineCap = "round";
  for (const shape of drawing) {
    const path = new Path2D(shape.d);
    if (shape.fill) {
      context.fillStyle = shape.fill;
      context.fill(path);
    }
    if (shape.stroke) {
      context.strokeStyle = shape.stroke;
      context.lineWidth = shape.width ?? 1;
      context.stroke(path);
    }
  }
}
