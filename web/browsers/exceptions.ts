/** Newer features that the built files may use, because an old browser does well without them. */

/** Each group is a reason, and the features that it applies to, named as the check reports them. */
type Exceptions = Record<string, string[]>;

const everywhere: Exceptions = {
  "Only a detail of the look changes.": [
    "@page",
    "cursor",
    "font-family: ui-monospace",
    "font-synthesis-weight",
    "overflow-anchor",
    "print-color-adjust: exact",
    "resize",
    "scrollbar-color",
    "scrollbar-width",
    "text-wrap",
    "user-select: all",
    "word-break: auto-phrase",
  ],
  "Tailwind's reset uses it for an element that the app does not have.": [
    "text-decoration: dotted",
    "unit lh",
  ],
  "Tailwind also sets each initial value in a rule for old browsers.": ["@property"],
  "Tailwind puts it in `:is()` beside `[open]`, where it is skipped.": [":open", ":popover-open"],
  "Dialog also turns off pointer events on what is inert.": ["inert"],
  "React tests for it, or uses it only for view transitions, which the app has none of.": [
    ".skipTransition()",
    ".startViewTransition()",
    "navigator.connection",
  ],
  "The race's sound reads it with `?.`.": ["navigator.userActivation"],
};

const byGame: Record<string, Exceptions> = {
  hideseek: {
    "MapLibre tests for it first.": [
      ".copyTo()",
      "Intl.Segmenter",
      "OffscreenCanvas",
      "VideoFrame",
    ],
    "It styles MapLibre's own controls, which the maps do not show.": [
      ":fullscreen",
      "@media forced-colors",
    ],
  },
  statecraft: {
    "Pixi tests for it first.": [
      ".cancelVideoFrameCallback()",
      ".convertToBlob()",
      ".requestVideoFrameCallback()",
      "OffscreenCanvas",
      "TouchEvent",
      "VideoFrame",
    ],
    "It belongs to Pixi's WebGPU renderer, which the map never selects.": [
      ".getPreferredCanvasFormat()",
      ".requestAdapter()",
      ".requestDevice()",
    ],
    "Safari fails only if such a module is imported twice at once, and `loadGame` imports it once.":
      ["top-level await"],
  },
};

/** An exception for a CSS property covers its keywords too. */
export function isException(name: string, game = ""): boolean {
  const names = [everywhere, byGame[game] ?? {}].flatMap((each) => Object.values(each).flat());
  return names.some((each) => name === each || name.startsWith(`${each}: `));
}

/** Pixi's WebGPU renderer is built as a chunk of its own, which is never loaded. */
export const NEVER_LOADED = ["node_modules/pixi.js/lib/rendering/renderers/gpu/WebGPURenderer.mjs"];
