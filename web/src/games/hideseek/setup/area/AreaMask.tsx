import { useId } from "react";
import type { Palette } from "../../map/style/palette";

const EVERYWHERE = { x: -5000, y: -5000, width: 10000, height: 10000 };

/** SVG elements that outline the play area and fade everything outside it. */
export function AreaMask({ outline, palette }: { outline: string; palette: Palette }) {
  const mask = useId();
  return (
    <>
      <mask id={mask}>
        <rect {...EVERYWHERE} fill="#fff" />
        <path d={outline} fill="#000" />
      </mask>
      <rect {...EVERYWHERE} mask={`url(#${mask})`} fill={palette.sea} opacity={0.62} />
      <path d={`${outline}Z`} className="hs-area-casing" />
      <path d={`${outline}Z`} className="hs-area-edge" />
    </>
  );
}
