import { Trans } from "@lingui/react/macro";
import { Notice, shareOrigin, useServerInfo } from "../../../../../shell";

/** Shows the address that the cards will contain, and warns if it will not work from home. */
export function CardAddressNotice() {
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
