import { t } from "@lingui/core/macro";
import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "./Button";
import { toast } from "./toasts";

/** A page on plain http has no `navigator.clipboard`, so there the text is copied as a selection. */
async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "fixed top-0 opacity-0",
    });
    // The field goes next to the button, since everything outside an open dialog is inert.
    button.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    return copied;
  }
}

export function CopyButton({ text, label = t`Copy` }: { text: string; label?: string }) {
  const [copied, setCopied] = useState(false);
  async function onClick(button: HTMLElement) {
    if (!(await copy(text, button)))
      return toast(t`This browser cannot copy. Select the text instead.`, "warn");
    setCopied(true);
    setTimeout(() => setCopied(false), 2000);
  }
  return (
    <Button
      size="sm"
      className="shrink-0"
      icon={copied ? Check : Copy}
      onClick={(event) => onClick(event.currentTarget)}
    >
      <span aria-live="polite">{copied ? t`Copied` : label}</span>
    </Button>
  );
}
