import { t } from "@lingui/core/macro";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "../../../../shell";
import { ChildIcon } from "../ChildIcon";
import { BigButton } from "./BigButton";

interface IsThisYouProps {
  child: number;
  name: string;
  busy: boolean;
  onYes(): void;
  onNo(): void;
  onClose(): void;
  children?: ReactNode;
}

/** Asks for confirmation, so that a stray tap neither takes another child's name nor signs out. */
export function IsThisYou({ child, name, busy, onYes, onNo, onClose, children }: IsThisYouProps) {
  return (
    <Dialog title={t`Is this you?`} onClose={onClose}>
      <div className="grid grid-cols-1 justify-items-center gap-3 text-center">
        <ChildIcon child={child} className="race-pop size-28" />
        <bdi className="max-w-full break-words font-black text-4xl">{name}</bdi>
        {children}
        <div className="mt-2 flex gap-5">
          <BigButton icon={X} label={t`No`} disabled={busy} onClick={onNo} />
          <BigButton icon={Check} label={t`Yes`} go disabled={busy} onClick={onYes} />
        </div>
      </div>
    </Dialog>
  );
}
