import type { LucideIcon } from "lucide-react";
import { buttonClass } from "../../../../shell";
import { useTeaching } from "./teaching";

interface NewTabLinkProps {
  /** What follows the class's own address. */
  to: string;
  icon: LucideIcon;
  look?: Parameters<typeof buttonClass>[0];
  children: string;
}

/** Leads to another view of the class, and leaves the teacher's page open. */
export function NewTabLink({ to, icon: Icon, look, children }: NewTabLinkProps) {
  const { code } = useTeaching().group;
  return (
    <a href={`/teach/${code}/${to}`} target="_blank" rel="noopener" className={buttonClass(look)}>
      <Icon aria-hidden className="size-[1.1em] shrink-0" />
      {children}
    </a>
  );
}
