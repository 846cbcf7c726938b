import { t } from "@lingui/core/macro";
import { upTo } from "../sequences";
import { Choice, Figure, type Option, TILE } from "./Choice";
import { type FactSettings, modeName } from "./labels";

type Mode = FactSettings["mode"];

const TABLES = upTo(11).map((index) => index + 2);

function option(mode: Mode, figure: string, note?: string): Option<Mode> {
  return { value: mode, label: modeName(mode), picture: <Figure>{figure}</Figure>, note };
}

interface TablesProps {
  tables: number[];
  onChange(tables: number[]): void;
  disabled?: boolean;
}

function Tables({ tables, onChange, disabled }: TablesProps) {
  function toggle(table: number) {
    const chosen = TABLES.filter((each) => tables.includes(each) !== (each === table));
    // There must be something to ask, so the last table stays.
    if (chosen.length) onChange(chosen);
  }
  return (
    <fieldset disabled={disabled} className="min-w-0">
      <legend className="mb-1.5 font-bold">{t`Tables to practise`}</legend>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(2.6rem,1fr))] gap-2">
        {TABLES.map((table) => (
          <label key={table} className={`${TILE} font-black text-lg not-has-checked:text-muted`}>
            <input
              type="checkbox"
              checked={tables.includes(table)}
              onChange={() => toggle(table)}
            />
            {table}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface FactsPickerProps {
  values: FactSettings;
  /** Called with only the settings that changed. */
  onChange(changed: Partial<FactSettings>): void;
  disabled?: boolean;
}

/** What to practise: the mode and, where it has any, its times tables. */
export function FactsPicker({ values, onChange, disabled }: FactsPickerProps) {
  const modes = { value: values.mode, onChange: (mode: Mode) => onChange({ mode }), disabled };
  return (
    <div className="grid grid-cols-1 gap-4">
      <Choice
        {...modes}
        label={t({ message: "Pairs", comment: "Number bonds: two numbers that make a third." })}
        options={[
          option("friends5", "5"),
          option("friends10", "10"),
          option("mixed", "5 & 10"),
          option("friends20", "20"),
          option("friends100", "100"),
        ]}
      />
      <Choice
        {...modes}
        label={t`Or sums and tables`}
        options={[
          option("sums20", "+ −", t`Adding and subtracting`),
          option("times", "× ÷", t`Multiplying and dividing`),
          option("all_facts", "+−×÷", t`Each child moves on when ready`),
        ]}
        even
      />
      {(values.mode === "times" || values.mode === "all_facts") && (
        <>
          <Tables
            tables={values.tables}
            onChange={(tables) => onChange({ tables })}
            disabled={disabled}
          />
          <Choice<FactSettings["tables_up_to"]>
            label={t`How far each table goes`}
            options={[
              { value: 10, label: t`Up to 10 times` },
              { value: 12, label: t`Up to 12 times` },
            ]}
            value={values.tables_up_to}
            onChange={(tables_up_to) => onChange({ tables_up_to })}
            disabled={disabled}
          />
        </>
      )}
    </div>
  );
}
