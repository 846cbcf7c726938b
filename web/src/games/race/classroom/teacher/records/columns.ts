/** The columns of one page of the heat map: single facts, or whole stages of a long topic. */
import { plural, t } from "@lingui/core/macro";
import { modeName } from "../../../lobby/labels";
import { answerTo, opSign } from "../../../sums";
import type { Cell, Report, Row, Stage, TopicId } from "./report";

export interface Column {
  label: string;
  /** The indexes of the cells that this column averages. */
  cells: number[];
  /** If the column summarises a stage, that stage's index in the topic. */
  stage?: number;
}

export interface ColumnGroup {
  label: string;
  columns: Column[];
}

export const TOPIC_NAMES: Record<TopicId, string> = {
  pairs: t({ message: "Pairs", comment: "Number bonds: two numbers that make a third." }),
  sums20: modeName("sums20"),
  times: modeName("times"),
};

export function stageName(topic: TopicId, { op, size }: Stage): string {
  if (topic === "pairs") return t`Make ${size}`;
  if (topic === "times") return t`Table of ${size}`;
  return op === "+" ? t`Adding within ${size}` : t`Subtracting within ${size}`;
}

export function factColumns(report: Report, topic: TopicId, stages: Stage[]): ColumnGroup[] {
  return stages.map((stage) => ({
    label: stageName(topic, stage),
    columns: stage.columns.flatMap((column) => {
      const fact = report.facts[column];
      return fact
        ? [{ label: `${fact.number}${opSign(fact.op)}${answerTo(fact)}`, cells: [column] }]
        : [];
    }),
  }));
}

export function stageColumns(topic: TopicId, stages: Stage[]): ColumnGroup[] {
  const columns = stages.map((stage, nth) => ({
    label: stageName(topic, stage),
    cells: stage.columns,
    stage: nth,
  }));
  return [{ label: TOPIC_NAMES[topic], columns }];
}

export function mean(figures: (number | undefined)[]): number | undefined {
  const known = figures.filter((figure) => figure !== undefined);
  return known.length ? known.reduce((sum, figure) => sum + figure) / known.length : undefined;
}

function asked(row: Row, column: Column): Cell[] {
  return column.cells.flatMap((cell) => row.cells[cell] ?? []);
}

/** The mean mastery of the column's facts that the child was asked. */
export function masteryOf(row: Row, column: Column): number | undefined {
  return mean(asked(row, column).map((cell) => cell.mastery));
}

/** For a stage's column, how many of its facts the child was asked, such as "7/20". */
export function coverage(row: Row, column: Column): string | undefined {
  const count = asked(row, column).length;
  return column.stage !== undefined && count ? `${count}/${column.cells.length}` : undefined;
}

export function detail(row: Row, column: Column): string {
  const cells = asked(row, column);
  if (!cells[0]) return t`Not asked yet`;
  if (column.stage !== undefined)
    return t`Facts asked: ${{ asked: cells.length }} of ${{ all: column.cells.length }}`;
  const { right, tries, seconds } = cells[0];
  return plural(tries, {
    one: `${right} right of # try, lately in ${seconds} s`,
    other: `${right} right of # tries, lately in ${seconds} s`,
  });
}
