import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { IconButton } from "./Button";
import { Toasts } from "./toasts";

const WIDTHS = { sm: "max-w-md", md: "max-w-2xl", lg: "max-w-5xl" };

interface DialogProps {
  title: ReactNode;
  /** Without it, the dialog stays until it is no longer rendered. */
  onClose?: () => void;
  width?: keyof typeof WIDTHS;
  footer?: ReactNode;
  children: ReactNode;
}

/** A modal dialog that is open while it is rendered. */
export function Dialog({ title, onClose, width = "sm", footer, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input fires `cancel` too, and React hands it up from nested dialogs.
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose?.();
      }}
      onPointerDown={(event) => event.target === ref.current && onClose?.()}
      className={`card m-auto max-h-[calc(100dvh-1.5rem)] w-[calc(100vw-1.5rem)] flex-col text-ink shadow-float backdrop:bg-[#071019]/60 open:flex ${WIDTHS[width]}`}
    >
      <div className="flex items-center justify-between gap-3 py-3 pr-3 pl-5">
        <h2 id={titleId} className="min-w-0 break-words py-1.5 font-display text-xl">
          {title}
        </h2>
        {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
      </div>
      <div
        tabIndex={0}
        className="relative min-h-0 overflow-y-auto px-5 pt-1 pb-5 -outline-offset-2"
      >
        {children}
      </div>
      {footer && (
        <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3">{footer}</div>
      )}
      <Toasts />
    </dialog>,
    document.body,
  );
}
