import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { createPortal } from "react-dom";
import { Button, Dialog, Field, toast } from "../../../shell";
import { useView } from "../session";
import { nationName } from "../tables";

const TIP_WIDTH = 260;

/** A tooltip above a control, shown on hover and on focus. Spread `trigger` on the control. */
export function useTooltip(text: ReactNode) {
  const id = useId();
  const [box, setBox] = useState<DOMRect | null>(null);
  const show = (event: { currentTarget: Element }) =>
    setBox(event.currentTarget.getBoundingClientRect());
  const hide = () => setBox(null);
  const trigger = {
    "aria-describedby": id,
    onPointerEnter: (event: { currentTarget: Element; pointerType: string }) =>
      event.pointerType === "mouse" && show(event),
    onPointerLeave: hide,
    onFocus: (event: { currentTarget: Element }) =>
      event.currentTarget.matches(":focus-visible") && show(event),
    onBlur: hide,
  };
  const place = box
    ? {
        width: TIP_WIDTH,
        left: Math.min(box.left, innerWidth - TIP_WIDTH - 8),
        bottom: innerHeight - box.top + 6,
      }
    : undefined;
  const tooltip = createPortal(
    <div
      id={id}
      role="tooltip"
      hidden={!box}
      style={place}
      className="sign pointer-events-none fixed z-40 rounded-lg px-3 py-2 text-sm leading-snug shadow-float"
    >
      {text}
    </div>,
    document.querySelector("main") ?? document.body,
  );
  return { trigger, tooltip };
}

/** Props for a button that may be disabled. It stays focusable, and a tap shows the reason. */
export function disabledWithReason(whyNot: string | null, act: () => void) {
  return {
    "aria-disabled": whyNot !== null,
    onClick: () => (whyNot === null ? act() : toast(whyNot, "warn")),
  };
}

type ConfirmDialogProps = {
  question: string;
  action: ReactNode;
  children: ReactNode;
  onConfirm(): void;
  onClose(): void;
};

export function ConfirmDialog({
  question,
  action,
  children,
  onConfirm,
  onClose,
}: ConfirmDialogProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog
      title={question}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="danger" onClick={confirm}>
            {action}
          </Button>
        </>
      }
    >
      {children}
    </Dialog>
  );
}

type ConfirmProps = ComponentProps<typeof Button> & {
  question: string;
  consequence: ReactNode;
  onConfirm(): void;
};

/** A button for what can't be undone. */
export function ConfirmButton({ question, consequence, onConfirm, ...button }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button variant="danger" size="sm" {...button} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          question={question}
          action={button.children}
          onConfirm={onConfirm}
          onClose={close}
        >
          {consequence}
        </ConfirmDialog>
      )}
    </>
  );
}

interface NationPickerProps {
  label: string;
  nations: readonly number[];
  value: number | null;
  onChange(nation: number | null): void;
  /** The label of a "no nation" option. Without it, a nation must be chosen. */
  none?: string;
  name?(nation: number): string;
  /** Puts the label beside the list. */
  inline?: boolean;
}

export function NationPicker({
  label,
  nations,
  value,
  onChange,
  none,
  name = nationName,
  inline,
}: NationPickerProps) {
  const fallen = useView((view) => value !== null && !view.nations[value]?.alive);
  return (
    <Field label={label} className={inline ? "grid-cols-[auto_1fr] items-center gap-x-2" : ""}>
      {(props) => (
        <select
          {...props}
          className="input h-9"
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value === "" ? null : Number(target.value))}
        >
          {none && <option value="">{none}</option>}
          {/* A value with no option would be displayed as the first option instead. */}
          {value !== null && !nations.includes(value) && (
            <option value={value} disabled>
              {nationName(value)} ({fallen ? "fallen" : "not possible now"})
            </option>
          )}
          {nations.map((nation) => (
            <option key={nation} value={nation}>
              {name(nation)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
