import { t } from "@lingui/core/macro";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { usePortalLanguage } from "../language/English";
import { IconButton } from "./Button";
import { useInputIdle } from "./inputIdle";
import { Toasts } from "./toasts";

const WIDTHS = { sm: "max-w-md", md: "max-w-2xl", lg: "max-w-5xl" };
const TYPED_FIELDS = "textarea, input:not([type=radio], [type=checkbox], [type=range])";

interface DialogProps {
  title: ReactNode;
  /** Without this, the user can't close the dialog. */
  onClose?: () => void;
  /** The dialog shows a secret, so neither a click outside it nor Escape closes it. */
  showsSecret?: boolean;
  /** A click outside the dialog does not close it. */
  ignoresBackdrop?: boolean;
  /**
   * The dialog opens unprompted, perhaps while the user is still playing. None of its buttons takes
   * the focus, and none works until the tapping and typing have stopped.
   */
  interrupts?: boolean;
  width?: keyof typeof WIDTHS;
  footer?: ReactNode;
  children: ReactNode;
}

/**
 * A modal dialog, open while it is rendered. Once the user has typed in it, a click outside it no
 * longer closes it.
 */
export function Dialog(props: DialogProps) {
  const { title, onClose, showsSecret, ignoresBackdrop, width = "sm", footer, children } = props;
  const ready = useInputIdle(props.interrupts ?? false);
  const language = usePortalLanguage();
  const ref = useRef<HTMLDialogElement>(null);
  const edited = useRef(false);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  useEffect(() => {
    if (!showsSecret) return;
    // Preventing `cancel` is not enough, since a second Escape closes the dialog anyway.
    const ignoreEscape = (event: KeyboardEvent) => event.key === "Escape" && event.preventDefault();
    document.addEventListener("keydown", ignoreEscape);
    return () => document.removeEventListener("keydown", ignoreEscape);
  }, [showsSecret]);

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through `onCancel`
    <dialog
      ref={ref}
      {...language}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input fires `cancel` too, and React bubbles it up from nested dialogs.
        if (event.target !== ref.current) return;
        event.preventDefault();
        if (!showsSecret) onClose?.();
      }}
      // A browser closes a dialog at a second Escape even if `cancel` was prevented.
      onClose={({ currentTarget: dialog }) => {
        if (dialog === ref.current && !dialog.open) dialog.showModal();
      }}
      onInput={({ target }) => {
        edited.current ||= (target as Element).matches(TYPED_FIELDS);
      }}
      onPointerDown={({ target }) => {
        pressedBackdrop.current = target === ref.current;
      }}
      // Closing on the press would let the same tap's click reach the page underneath.
      onClick={({ target }) => {
        const stays = showsSecret || ignoresBackdrop || edited.current;
        if (target === ref.current && pressedBackdrop.current && !stays) onClose?.();
      }}
      className={`card m-auto max-h-[calc(100dvh-1.5rem)] w-[calc(100vw-1.5rem)] flex-col text-ink shadow-float backdrop:bg-[#07101999] open:flex short:max-h-[calc(100dvh-0.5rem)] ${WIDTHS[width]}`}
    >
      <div className="flex items-center justify-between gap-3 py-3 pe-3 ps-5 short:py-0 short:pe-1">
        <h2 id={titleId} className="min-w-0 break-words py-1.5 font-display text-xl">
          {title}
        </h2>
        {onClose && (
          <IconButton
            icon={X}
            label={t`Close`}
            inert={!ready}
            className="inert:pointer-events-none inert:opacity-40"
            onClick={onClose}
          />
        )}
      </div>
      <div
        tabIndex={0}
        className={`relative min-h-0 overflow-y-auto px-5 pt-1 pb-5 ${props.interrupts ? "outline-none" : "-outline-offset-2"} ${ready ? "" : "[&_:is(a,button)]:pointer-events-none"}`}
      >
        {children}
      </div>
      {footer && (
        <div
          inert={!ready}
          className="flex flex-wrap justify-end gap-2 border-t px-5 py-3 transition-opacity inert:pointer-events-none inert:opacity-40 max-sm:px-3 max-sm:*:grow max-[23rem]:text-sm max-[23rem]:*:px-2.5 short:py-1.5 short:text-sm short:*:px-2.5"
        >
          {footer}
        </div>
      )}
      <Toasts />
    </dialog>,
    document.body,
  );
}
