import { t } from "@lingui/core/macro";
import { Check, Languages } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { language } from "./active";
import { chooseLanguage, LANGUAGES } from "./choice";

/** A language's name in that language, such as "Deutsch". */
function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function LanguageDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t`Language`} onClose={onClose}>
      <div className="grid grid-cols-2 gap-2">
        {LANGUAGES.map((code) => (
          <Button
            key={code}
            lang={code}
            size="lg"
            variant={code === language ? "primary" : "secondary"}
            icon={code === language ? Check : undefined}
            aria-current={code === language}
            onClick={() => (code === language ? onClose() : chooseLanguage(code))}
          >
            {ownName(code)}
          </Button>
        ))}
      </div>
      <p className="mt-4 text-muted text-sm">
        {t`The translations were written by a language model, and may have mistakes.`}
      </p>
    </Dialog>
  );
}

export function LanguageButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Languages} label={t`Language`} onClick={() => setOpen(true)} />
      {open && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}
