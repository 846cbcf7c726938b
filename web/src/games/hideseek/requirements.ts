import type { Requirements } from "../../shell";

export default {
  oldest: { safari: 16.4, chrome: 111, firefox: 121 },
  isSupported: () => CSS.supports("color: lab(0 0 0)") && matchMedia("(width >= 0px)").matches,
  mapNeedsWebGl: true,
} satisfies Requirements;
