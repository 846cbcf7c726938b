import { t } from "@lingui/core/macro";
import { History } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, Empty, Loading, locales, Notice, useFetched } from "../../../../../shell";
import type { Child, PastHeats as Page } from "../../protocol";
import { useTeaching } from "../teaching";
import { HeatCard } from "./HeatCard";

const WHEN = new Intl.DateTimeFormat(locales, { dateStyle: "medium", timeStyle: "short" });

/** The class's heats that have ended, or one child's heats and practices. */
export function PastHeats({ child, onClose }: { child?: Child; onClose(): void }) {
  const { group, token } = useTeaching();
  const [skipped, setSkipped] = useState<number[]>([]);
  const skip = skipped.at(-1) ?? 0;
  const path = `/api/class/heats?skip=${skip}${child ? `&child=${child.id}` : ""}`;
  const version = [group.revision, ...group.heats.map(({ struck }) => struck)].join("/");
  const { data, error } = useFetched<Page>(path, token, version);

  const paging = (skip > 0 || data?.more) && (
    <>
      <Button disabled={skip === 0} onClick={() => setSkipped(skipped.slice(0, -1))}>
        {t`Newer`}
      </Button>
      <Button
        disabled={!data?.more}
        onClick={() => setSkipped([...skipped, skip + (data?.heats.length ?? 0)])}
      >
        {t`Older`}
      </Button>
    </>
  );
  const title = child
    ? t`Races and practices of ${{ name: child.name }}`
    : t`Earlier heats and replays`;
  return (
    <Dialog title={title} width="lg" onClose={onClose} footer={paging}>
      <p className="mb-3 text-muted text-sm">
        {child
          ? t`Striking one out here takes it out of this child's record alone. You can count it again later.`
          : t`Striking a heat out takes its answers out of the records. You can count it again later.`}
      </p>
      {error && <Notice tone="bad">{error.message}</Notice>}
      {!data && !error && <Loading />}
      {data?.heats.length === 0 && <Empty icon={History}>{t`Nothing has been played yet.`}</Empty>}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-3">
        {data?.heats.map((heat) => (
          <HeatCard
            key={heat.room}
            heat={heat}
            title={WHEN.format(heat.wall_started_at * 1000)}
            only={child?.id}
          />
        ))}
      </ul>
    </Dialog>
  );
}
