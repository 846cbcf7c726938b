import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { CopyButton, shareOrigin, useServerInfo } from "../../../../shell";
import { privatePath } from "./keys";
import { useTeaching } from "./teaching";

/**
 * A button that copies the teacher's link. The link is never shown, since the page may be
 * projected.
 */
export function PrivateLink() {
  const { group, token } = useTeaching();
  const origin = shareOrigin(useServerInfo());
  return (
    <div className="grid justify-items-start gap-2">
      <p className="text-muted text-sm">
        <Trans>
          <b className="text-ink">Keep your private link.</b> It is the only way to this page from
          another browser, and whoever has it is the teacher.
        </Trans>
      </p>
      <CopyButton
        label={t`Copy private link`}
        text={origin + privatePath({ code: group.code, token })}
      />
    </div>
  );
}
