import { t } from "@lingui/core/macro";
import { Segmented } from "../../../../../shell";
import type { GameSettings } from "../../../generated";
import { FactsPicker } from "../../../lobby/FactsPicker";

const LENGTHS = [10, 15, 25, 40, 60];

interface PracticePickerProps {
  values: GameSettings;
  onChange(changed: Partial<GameSettings>): void;
}

export function PracticePicker({ values, onChange }: PracticePickerProps) {
  const lengths = [...new Set([...LENGTHS, values.race_goal])].sort((a, b) => a - b);
  return (
    <div className="grid grid-cols-1 gap-4">
      <FactsPicker values={values} onChange={onChange} />
      <Segmented
        label={t`Right answers in one practice`}
        options={lengths.map((value) => ({ value, label: value }))}
        value={values.race_goal}
        onChange={(race_goal) => onChange({ race_goal })}
      />
    </div>
  );
}
