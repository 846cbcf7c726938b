/** Controls that take a choice or a number without any typing. */
import { type LucideIcon, Minus, Plus } from "lucide-react";
import type { ComponentProps } from "react";
import { IconButton, Segmented } from "../../../shell";
import { NationName } from "../parts/figures";
import { useOwn } from "../session";

export function Chip({
  icon: Icon,
  children,
  ...rest
}: ComponentProps<"button"> & { icon?: LucideIcon }) {
  return (
    <button
      type="button"
      {...rest}
      className="inline-flex min-h-8 items-center gap-1.5 whitespace-nowrap rounded-full border border-edge/60 bg-raised px-2.5 font-semibold text-sm hover:border-ink aria-disabled:cursor-not-allowed! aria-disabled:border-line aria-disabled:bg-transparent aria-disabled:text-muted aria-pressed:border-lamp aria-pressed:bg-lamp aria-pressed:text-on-lamp"
    >
      {Icon && <Icon aria-hidden className="size-4 shrink-0" />}
      {children}
    </button>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  /** The size of a step up from a value. Steps land on its multiples. */
  step?(from: number): number;
  onChange(value: number): void;
}

export function Stepper({ label, value, least, most, step = () => 1, onChange }: StepperProps) {
  const set = (wanted: number) => onChange(Math.max(least, Math.min(most, Math.round(wanted))));
  const [up, down] = [step(value), step(value - 1)];
  return (
    <span className="inline-flex shrink-0 items-center">
      <IconButton
        data-repeats
        icon={Minus}
        size="sm"
        variant="secondary"
        label={`${label}: less`}
        disabled={value <= least}
        onClick={() => set((Math.ceil(value / down) - 1) * down)}
      />
      <input
        aria-label={label}
        inputMode="numeric"
        value={value}
        onFocus={({ target }) => target.select()}
        // A half-typed number may be below the minimum, so the minimum is applied on blur.
        onChange={({ target }) => onChange(Math.min(most, Number(target.value.replace(/\D/g, ""))))}
        onBlur={() => value < least && set(least)}
        className="h-8 w-15 max-[22.5rem]:w-13 rounded-md text-center font-bold text-base tabular-nums"
      />
      <IconButton
        data-repeats
        icon={Plus}
        size="sm"
        variant="secondary"
        label={`${label}: more`}
        disabled={value >= most}
        onClick={() => set((Math.floor(value / up) + 1) * up)}
      />
    </span>
  );
}

interface NationChoiceProps {
  label: string;
  hideLabel?: boolean;
  nations: readonly number[];
  value: number | undefined;
  onChange(nation: number): void;
}

export function NationChoice({ nations, onChange, ...rest }: NationChoiceProps) {
  return (
    <Segmented
      {...rest}
      onChange={(nation) => nation !== undefined && onChange(nation)}
      options={nations.map((nation) => ({
        value: nation,
        label: (
          // One flag has the colour of the chosen option, so each gets an outline.
          <span className="[&_svg]:ring-1 [&_svg]:ring-black/40">
            <NationName nation={nation} />
          </span>
        ),
      }))}
    />
  );
}

/** `chosen` if it is still offered, and otherwise the first option. */
export const chosenOrFirst = <T,>(offered: readonly T[], chosen: T | undefined) =>
  offered.find((each) => each === chosen) ?? offered[0];

export function Count({ of }: { of: number }) {
  if (of === 0) return null;
  return (
    <span className="min-w-4.5 rounded-full bg-lamp px-1 text-[11px] text-on-lamp leading-4.5">
      {of}
      <span className="sr-only"> waiting</span>
    </span>
  );
}

/** A day from today to the last. */
export function DayStepper(props: Pick<StepperProps, "value" | "onChange">) {
  const today = useOwn((view) => view.day);
  const last = useOwn((view) => view.last_day);
  return <Stepper label="By day" least={today} most={last} {...props} />;
}
