import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { Button } from "../../../../shell";
import type { Preview } from "./preview";
import type { Choices, Roster } from "./protocol";
import { RadioQuestion } from "./RadioQuestion";

const READINGS_AT_FIRST = 3;
const COLUMNS_AT_FIRST = 4;

interface QuestionProps {
  preview: Preview;
  choices: Choices;
  choose(change: Choices): void;
}

/**
 * Questions on how to read the file. Those that the server is sure of are hidden behind a button.
 */
export function FileQuestions(props: QuestionProps) {
  const { roster, asked, readings } = props.preview;
  const [unfolded, setUnfolded] = useState(false);
  const hasColumns = roster.columns.length > 1 || asked.includes("column");
  const shows = (question: "header" | "column") => unfolded || asked.includes(question);
  return (
    <>
      {roster.sheets.length > 1 && <Sheet {...props} />}
      {readings.length > 0 && <Encoding {...props} />}
      {shows("header") && <Header {...props} />}
      {shows("column") && hasColumns && <Column {...props} />}
      {!(shows("header") && (shows("column") || !hasColumns)) && (
        <Button size="sm" className="justify-self-start" onClick={() => setUnfolded(true)}>
          {hasColumns ? t`Change the column or the heading` : t`Change the heading`}
        </Button>
      )}
    </>
  );
}

function Sample({ cells }: { cells: string[] }) {
  return <bdi className="min-w-0 truncate">{cells.join(" · ")}</bdi>;
}

function Sheet({ preview: { roster }, choices, choose }: QuestionProps) {
  return (
    <RadioQuestion
      question={t`Which sheet has this class?`}
      open={choices.sheet === undefined}
      options={roster.sheets.map((name, value) => ({ value, label: <Sample cells={[name]} /> }))}
      value={choices.sheet ?? roster.sheet}
      onChange={(sheet) => choose({ sheet })}
    />
  );
}

function Encoding({ preview: { roster, readings }, choices, choose }: QuestionProps) {
  const [most, setMost] = useState(READINGS_AT_FIRST);
  return (
    <RadioQuestion
      question={t`Which of these is spelled right?`}
      open={roster.unsure.includes("encoding")}
      options={readings.slice(0, most).map(({ encoding, sample }) => ({
        value: encoding,
        label: <bdi className="min-w-0 break-words">{sample.join(" · ")}</bdi>,
      }))}
      value={choices.encoding ?? roster.encoding ?? undefined}
      onChange={(encoding) => choose({ encoding })}
    >
      {readings.length > most && (
        <Button size="sm" variant="ghost" onClick={() => setMost(readings.length)}>
          {t`More spellings`}
        </Button>
      )}
    </RadioQuestion>
  );
}

function Header({ preview: { roster }, choices, choose }: QuestionProps) {
  const row = roster.columns.filter(Boolean).slice(0, 3).join(" · ");
  return (
    <RadioQuestion
      question={
        <Trans>
          Is the row “<bdi>{row}</bdi>” a heading?
        </Trans>
      }
      open={roster.unsure.includes("header")}
      options={[
        { value: true, label: t`Yes, leave it out` },
        {
          value: false,
          label: roster.all_cells ? t`No, these are children` : t`No, it is a child`,
        },
      ]}
      value={choices.header ?? roster.header}
      onChange={(header) => choose({ header })}
    />
  );
}

function Column({ preview: { roster }, choices, choose }: QuestionProps) {
  const [all, setAll] = useState(false);
  const columns = roster.columns.map((_, value) => ({ value, cells: topOf(roster, value) }));
  const filled = columns.filter(({ cells }) => cells.length > 0);
  const wordy = filled.filter(({ cells }) => cells.every((cell) => !/[\d@]/.test(cell)));
  const likely = wordy.slice(0, COLUMNS_AT_FIRST);
  const shown = filled.filter(
    (each) => all || likely.includes(each) || each.value === roster.column,
  );
  return (
    <RadioQuestion<number | "all">
      question={t`Where are the first names?`}
      open={roster.unsure.includes("column")}
      options={[
        ...shown.map(({ value, cells }) => ({ value, label: <Sample cells={cells} /> })),
        { value: "all", label: t`Every column: a line has several children` },
      ]}
      value={choices.column ?? (roster.all_cells ? "all" : roster.column)}
      onChange={(column) => choose({ column })}
    >
      {shown.length < filled.length && (
        <Button size="sm" variant="ghost" onClick={() => setAll(true)}>
          {t`More columns`}
        </Button>
      )}
    </RadioQuestion>
  );
}

/** The first few cells of a column. When every cell is a child, only the top row is known. */
function topOf({ rows, columns, all_cells }: Roster, column: number): string[] {
  const body = rows.filter(({ left_out }) => left_out !== "title").map(({ cells }) => cells);
  return (all_cells ? [columns] : body).flatMap((cells) => cells[column] || []).slice(0, 3);
}
