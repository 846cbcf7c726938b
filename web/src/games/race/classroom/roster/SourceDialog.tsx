import { t } from "@lingui/core/macro";
import { Upload } from "lucide-react";
import { useRef } from "react";
import { Button, Dialog, Field, Notice } from "../../../../shell";
import type { Previewing } from "./preview";

interface SourceDialogProps extends Previewing {
  text: string;
  onText(text: string): void;
  onClose(): void;
}

/** The first step: paste the names, or pick a file. */
export function SourceDialog({ text, onText, open, busy, error, onClose }: SourceDialogProps) {
  const picker = useRef<HTMLInputElement>(null);
  const buttons = (
    <>
      <Button icon={Upload} className="me-auto" onClick={() => picker.current?.click()}>
        {t`Upload a file`}
      </Button>
      <Button
        variant="primary"
        busy={busy}
        disabled={!text.trim()}
        onClick={() => open(new Blob([text]))}
      >
        {t`Check the names`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Add names`} width="md" onClose={onClose} footer={buttons}>
      <div className="grid grid-cols-1 gap-3">
        {error && <Notice tone="bad">{error}</Notice>}
        <Field
          label={t`Names`}
          hint={t`One child on each line, or rows copied from a spreadsheet. A file can be Excel, OpenDocument, CSV or plain text.`}
        >
          {(props) => (
            <textarea
              {...props}
              dir="auto"
              className="input h-56 py-2"
              spellCheck={false}
              value={text}
              onChange={(event) => onText(event.target.value)}
            />
          )}
        </Field>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) open(file);
            target.value = "";
          }}
        />
      </div>
    </Dialog>
  );
}
