import { Person } from "../art/Face";
import { Bunting, Cloud, Hills, Sky, Tree } from "../art/scenery";
import { seeded, upTo } from "../sequences";

/** Sky, hills and a crowd under bunting, with grass from `horizon` down. */
export function Countryside({
  width,
  height,
  horizon,
}: Record<"width" | "height" | "horizon", number>) {
  const random = seeded(11);
  const stands = Math.max(2, Math.round(width / 330));
  const span = width / stands;
  return (
    <>
      <Sky width={width} height={horizon} />
      {upTo(Math.round(width / 260)).map((cloud) => (
        <Cloud
          key={cloud}
          x={90 + cloud * 290}
          y={30 + random() * horizon * 0.3}
          size={0.55 + random() * 0.35}
        />
      ))}
      <Hills
        width={width}
        y={horizon - 20}
        floor={horizon}
        rise={Math.min(80, horizon * 0.4)}
        seed={2}
        fill="var(--far)"
      />
      <Hills width={width} y={horizon - 8} floor={horizon} rise={36} seed={7} fill="var(--hill)" />
      <rect y={horizon - 10} width={width} height={height} fill="var(--grass)" />
      {upTo(stands).map((stand) => (
        <g key={stand} transform={`translate(${(stand + 0.5) * span} ${horizon})`}>
          <Tree x={-span / 2 + 22} y={-4} size={0.85} pine={stand % 2 === 1} />
          <Tree x={span / 2 - 34} y={-2} size={0.65} pine={stand % 2 === 0} />
          <Bunting x={-80} y={-66} width={160} />
          {upTo(5).map((place) => (
            <g
              key={place}
              transform={`translate(${(place - 2) * 29} ${(place % 2) * 3 - 3}) scale(0.62)`}
            >
              <Person face={stand * 5 + place} />
            </g>
          ))}
        </g>
      ))}
    </>
  );
}
