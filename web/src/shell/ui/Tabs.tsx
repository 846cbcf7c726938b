import { type KeyboardEvent, type ReactNode, useId } from "react";

interface TabsProps<T extends string> {
  label: string;
  tabs: readonly { id: T; label: ReactNode }[];
  value: T;
  onChange(id: T): void;
  className?: string;
  panelClassName?: string;
  /** The content of the chosen tab. */
  children: ReactNode;
}

export function Tabs<T extends string>(props: TabsProps<T>) {
  const { label, tabs, value, onChange, className = "", panelClassName = "", children } = props;
  const id = useId();

  function move(event: KeyboardEvent) {
    const at = tabs.findIndex((tab) => tab.id === value);
    const rightwards = getComputedStyle(event.currentTarget).direction === "rtl" ? -1 : 1;
    const to = { ArrowLeft: at - rightwards, ArrowRight: at + rightwards, Home: 0, End: -1 }[
      event.key
    ];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.id);
    document.getElementById(id + tab.id)?.focus();
  }

  return (
    <div className={`flex min-h-0 min-w-0 flex-col ${className}`}>
      <div
        role="tablist"
        aria-label={label}
        onKeyDown={move}
        className="flex shrink-0 overflow-x-auto border-b"
      >
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={id + tab.id}
            type="button"
            role="tab"
            aria-selected={tab.id === value}
            aria-controls={id}
            tabIndex={tab.id === value ? 0 : -1}
            onClick={() => onChange(tab.id)}
            className="flex min-h-10 flex-1 items-center justify-center gap-1.5 whitespace-nowrap border-transparent border-b-[3px] px-2.5 font-semibold text-muted text-sm -outline-offset-2 hover:text-ink aria-selected:border-lamp aria-selected:text-ink short:min-h-8"
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div
        id={id}
        role="tabpanel"
        aria-labelledby={id + value}
        tabIndex={0}
        className={`relative min-h-0 flex-1 overflow-y-auto -outline-offset-2 ${panelClassName}`}
      >
        {children}
      </div>
    </div>
  );
}
