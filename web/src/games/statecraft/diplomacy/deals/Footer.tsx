/** The parts of a deal's footer. They stay small, to leave a phone's screen for the deal. */

import type { ComponentProps } from "react";
import { Button } from "../../../../shell";

/** Why the main button is disabled, or else a summary of the deal, which a phone omits. */
export function FooterNote({ warning, children }: { warning: string | null; children: string }) {
  return (
    <p
      className={`min-w-0 flex-1 self-center text-sm leading-snug ${warning ? "font-semibold text-warn max-sm:basis-full" : "max-sm:hidden short:sm:line-clamp-2"}`}
    >
      {warning ?? children}
    </p>
  );
}

export function FooterButton(props: ComponentProps<typeof Button>) {
  return (
    <Button
      {...props}
      className="self-center aria-disabled:cursor-not-allowed! aria-disabled:opacity-50 max-[22.5rem]:px-2.5 max-[22.5rem]:[&>svg]:hidden"
    />
  );
}
