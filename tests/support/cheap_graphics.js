// Runs before a test page's own scripts. Without a GPU, drawing takes most of a page's CPU time,
// and few tests look at the result. See `full_graphics` in browser.py.
(() => {
  // Animation loops run at 8 frames a second. A frame requested after a pause is not delayed.
  const FRAME_MS = 125;
  const { requestAnimationFrame: requestFrame, setTimeout: delay, performance: clock } = window;
  const callbacks = new Map();
  let lastId = 0;
  let lastFrameAt = -FRAME_MS;
  let scheduled = false;

  function runFrame(time) {
    scheduled = false;
    lastFrameAt = clock.now();
    for (const [id, callback] of [...callbacks]) {
      try {
        if (callbacks.delete(id)) callback(time);
      } catch (error) {
        reportError(error);
      }
    }
  }

  window.requestAnimationFrame = (callback) => {
    if (!scheduled) {
      const wait = lastFrameAt + FRAME_MS - clock.now();
      if (wait > 0) delay(() => requestFrame(runFrame), wait);
      else requestFrame(runFrame);
      scheduled = true;
    }
    callbacks.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);

  // A CSS animation that never ends stays on its first frame.
  addEventListener("animationstart", ({ target }) => {
    for (const animation of target.getAnimations({ subtree: true })) {
      if (animation.effect.getTiming().iterations === Infinity) animation.pause();
    }
  });

  // MapLibre still builds its tiles and compiles its shaders, but fills in no pixels.
  for (const name of ["drawElements", "drawArrays"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parameters) {
      if (!this.canvas.classList?.contains("maplibregl-canvas")) draw.apply(this, parameters);
    };
  }
})();
