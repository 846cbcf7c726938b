import { CopyButton, useServerInfo } from "../../../../shell";
import { privatePath } from "./keys";
import { useTeaching } from "./teaching";

/** It is copied and never shown, since the page may be on the classroom's wall. */
export function PrivateLink() {
  const { group, token } = useTeaching();
  const server = useServerInfo();
  const origin = server?.reachable ? server.join_url.replace(/\/$/, "") : location.origin;
  return (
    <div className="grid justify-items-start gap-2">
      <p className="text-muted text-sm">
        <b className="text-ink">Keep your private link.</b> It is the only way to this page from
        another browser, and whoever has it is the teacher.
      </p>
      <CopyButton
        label="Copy private link"
        text={origin + privatePath({ code: group.code, token })}
      />
    </div>
  );
}
