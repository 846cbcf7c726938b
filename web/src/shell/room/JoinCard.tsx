import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { WifiOff } from "lucide-react";
import { shareOrigin, useServerInfo } from "../server/fetched";
import { CopyButton } from "../ui/CopyButton";
import { QrCode } from "../ui/QrCode";
import { Notice } from "../ui/status";

const COMMANDS = [
  "python3 run.py --host 0.0.0.0",
  "FOGLINE_PUBLIC_URL=http://ADDRESS:8420 docker compose up",
];
const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The link and the QR code for `path`, below the code drawn as a split-flap display. */
export function JoinCard({ code, path }: { code?: string; path: string }) {
  const server = useServerInfo();
  const link = shareOrigin(server) + path;
  // A server in a container does not know its address, but the page may have been opened by it.
  const reachable = server?.reachable || !LOOPBACK.test(location.hostname);
  const letters = [...(code ?? "")].join(" ");
  return (
    <div className="sign grid min-w-0 grid-cols-1 justify-items-center gap-4 rounded-2xl border p-4 shadow-card sm:p-5">
      {code && (
        <>
          <p className="eyebrow">
            <Trans>Join with this code</Trans>
          </p>
          <p
            role="img"
            dir="ltr"
            aria-label={t`Code ${letters}`}
            className="-mt-1 flex w-full max-w-80 gap-1.5"
          >
            {[...[...code].entries()].map(([place, letter]) => (
              <span key={place} className="flap">
                {letter}
              </span>
            ))}
          </p>
        </>
      )}
      {server && reachable && <QrCode text={link} className="size-44" />}
      <div className="flex w-full flex-wrap items-center justify-center gap-2 rounded-lg bg-sunken p-2">
        <span dir="ltr" translate="no" className="min-w-0 select-all break-all text-center text-sm">
          {link}
        </span>
        <CopyButton text={link} label={t`Copy link`} />
      </div>
      {server && !reachable && (
        <Notice tone="warn" icon={WifiOff} className="w-full">
          <p>
            <Trans>
              <b>Only this computer can join.</b> To let in phones and friends on your network, stop
              the server and start it with one of these. The room will still be here.
            </Trans>
          </p>
          {COMMANDS.map((command) => (
            <code
              key={command}
              dir="ltr"
              className="mt-1.5 block select-all break-words rounded bg-black/30 px-2 py-1 font-mono text-xs"
            >
              {command}
            </code>
          ))}
        </Notice>
      )}
    </div>
  );
}
