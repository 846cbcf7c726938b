import { Trans } from "@lingui/react/macro";
import { Notice, shareOrigin, useServerInfo } from "../../../../../shell";

/** Says, before any are printed, from where the cards will work. */
export function CardReach() {
  const server = useServerInfo();
  if (!server) return null;
  const address = shareOrigin(server);
  if (address.startsWith("https:"))
    return (
      <Notice tone="info">
        <Trans>
          The cards lead to <bdi className="break-all font-semibold">{address}</bdi>.
        </Trans>
      </Notice>
    );
  return (
    <Notice tone="warn">
      <Trans>
        The cards lead to <bdi className="break-all font-semibold">{address}</bdi>, which is not for
        use from home. For that, the server needs a public address with HTTPS before you print them.
      </Trans>
    </Notice>
  );
}
