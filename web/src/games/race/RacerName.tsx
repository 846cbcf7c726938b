import { Trans } from "@lingui/react/macro";

/** A name, marked if it is the viewer's own. */
export function RacerName({ name, own }: { name: string; own: boolean }) {
  if (!own) return <bdi translate="no">{name}</bdi>;
  return (
    <Trans>
      <bdi translate="no">{name}</bdi> <span className="font-semibold text-muted">(you)</span>
    </Trans>
  );
}
