import { t } from "@lingui/core/macro";
import { Download, Grid3x3, Printer } from "lucide-react";
import { useState } from "react";
import {
  Button,
  Empty,
  Loading,
  Notice,
  Section,
  Segmented,
  saveFile,
  send,
  useTask,
} from "../../../../../shell";
import { byName } from "../../protocol";
import { NewTabLink } from "../NewTabLink";
import { useTeaching } from "../teaching";
import { factColumns, stageColumns, stageName, TOPIC_NAMES } from "./columns";
import { Grid, LEGEND } from "./Grid";
import { hasAnswers, type Report, useReport } from "./report";
import { Key } from "./WeekPlot";

const ORDERS = [
  { value: "name", label: t`By name` },
  { value: "level", label: t`By level` },
];

export function HeatMap() {
  const { group, token } = useTeaching();
  const { report, error } = useReport();
  const exporting = useTask();

  async function download() {
    const comma = (1.5).toLocaleString().includes(",");
    const reply = await send(`/api/class/report.csv?decimal_comma=${comma}`, { token });
    saveFile(`${group.title} ${new Date().toLocaleDateString("sv")}.csv`, await reply.blob());
  }
  const problem = error ?? exporting.error;
  const actions = (
    <div className="flex flex-wrap justify-end gap-2">
      <NewTabLink to="worksheets" icon={Printer}>{t`Worksheets`}</NewTabLink>
      <Button icon={Download} busy={exporting.busy} onClick={() => exporting.run(download)}>
        {t`Export CSV`}
      </Button>
    </div>
  );
  return (
    <Section title={t`Who knows which fact`} aside={actions}>
      {problem && <Notice tone="bad">{problem}</Notice>}
      {!report && !error && <Loading />}
      {report && !hasAnswers(report) && (
        <Empty icon={Grid3x3}>{t`The map fills in after the first race.`}</Empty>
      )}
      {report && hasAnswers(report) && <Pages report={report} />}
    </Section>
  );
}

function Pages({ report }: { report: Report }) {
  const { group } = useTeaching();
  const { mode } = group.settings;
  const [page, setPage] = useState<{ topic: string; stage?: number }>({
    topic: mode === "all_facts" ? "sums20" : mode,
  });
  const [order, setOrder] = useState("name");
  const topic = report.topics.find(({ id }) => id === page.topic) ?? report.topics[0];
  if (!topic) return null;

  const { id, stages } = topic;
  const stage = page.stage === undefined ? undefined : stages[page.stage];
  const whole = id !== "pairs" && !stage;
  const lines = byName(group.children).flatMap((child) => {
    const row = report.rows.get(child.id);
    return row ? [{ child, row, level: row.levels[id] ?? 0 }] : [];
  });
  if (order === "level") lines.sort((a, b) => a.level - b.level);
  return (
    <>
      <div className="mb-3 flex flex-wrap items-center gap-x-4 gap-y-2 text-sm">
        {report.topics.length > 1 && (
          <Segmented
            hideLabel
            label={t`Topic`}
            options={report.topics.map(({ id }) => ({ value: id, label: TOPIC_NAMES[id] }))}
            value={id}
            onChange={(topic) => setPage({ topic })}
          />
        )}
        {id !== "pairs" && (
          <select
            aria-label={t`Facts shown`}
            className="input w-auto text-sm"
            value={page.stage ?? ""}
            onChange={({ target }) =>
              setPage({ topic: id, stage: target.value ? Number(target.value) : undefined })
            }
          >
            <option value="">{t`Overview`}</option>
            {stages.map((each, nth) => (
              <option key={stageName(id, each)} value={nth}>
                {stageName(id, each)}
              </option>
            ))}
          </select>
        )}
        <Segmented
          hideLabel
          label={t({ message: "Order", context: "sorting" })}
          options={ORDERS}
          value={order}
          onChange={setOrder}
        />
      </div>
      <div className="mb-3 flex flex-wrap items-center gap-x-4 gap-y-1 text-sm">
        {LEGEND.map((band) => (
          <Key key={band.label} look={band.look} label={band.label} />
        ))}
        <span className="text-muted lg:ms-auto">
          {whole
            ? t`The mean of the facts asked so far. In brackets: how many those are.`
            : t`100 is always right, within 2 seconds. Recent tries count most.`}
        </span>
      </div>
      <Grid
        groups={
          whole ? stageColumns(id, stages) : factColumns(report, id, stage ? [stage] : stages)
        }
        lines={lines}
        onStage={(stage) => setPage({ topic: id, stage })}
      />
    </>
  );
}
