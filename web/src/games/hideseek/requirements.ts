import type { Requirements } from "../../shell";

export default {
  oldest: { safari: 15.4, chrome: 108, firefox: 121 },
  // These are the oldest browsers of the whole app, which has already turned older ones away.
  isSupported: () => true,
  mapNeedsWebGl: true,
} satisfies Requirements;
