import type { LucideIcon } from "lucide-react";
import { buttonClass } from "../../../../shell";
import { useTeaching } from "./teaching";

interface NewTabLinkProps {
  /** The path relative to `/teach/CODE/`. */
  to: string;
  icon: LucideIcon;
  look?: Parameters<typeof buttonClass>[0];
  children: string;
}

/** Opens another view of the class in a new tab, so that the teacher's page stays open. */
export function NewTabLink({ to, icon: Icon, look, children }: NewTabLinkProps) {
  const { code } = useTeaching().group;
  return (
    <a href={`/teach/${code}/${to}`} target="_blank" rel="noopener" className={buttonClass(look)}>
      <Icon aria-hidden className="size-[1.1em] shrink-0" />
      {children}
    </a>
  );
}
