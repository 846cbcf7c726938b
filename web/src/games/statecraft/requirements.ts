import type { Requirements } from "../../shell";

export default {
  oldest: { safari: 16, chrome: 110, firefox: 121 },
  isSupported: () => "toSorted" in Array.prototype,
} satisfies Requirements;
