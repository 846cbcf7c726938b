import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ErrorPage } from "../ui/Page";

export const ROOM_STOPPED = "room_stopped";

export function StoppedRoom() {
  return (
    <ErrorPage title={t`The operator stopped this room`}>
      <Trans>
        Whoever runs this server has closed it for good. The replays of its finished matches are
        kept.
      </Trans>
    </ErrorPage>
  );
}
