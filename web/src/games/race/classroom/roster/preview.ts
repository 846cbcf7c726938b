import { useRef, useState } from "react";
import { request, useTask } from "../../../../shell";
import type { Choices, Question, Reading, Roster } from "./protocol";

/** Upload at most one byte over the server's limit, which is enough for it to refuse the file. */
const MOST_SENT = 2 * 2 ** 20 + 1;

export interface Preview {
  source: Blob;
  choices: Choices;
  roster: Roster;
  /** Every question that the server has raised so far, so that answered ones stay visible. */
  asked: Question[];
  readings: Reading[];
}

/** Has the server parse a file, and parse it again after each of the teacher's choices. */
export function usePreview(token: string) {
  const [preview, setPreview] = useState<Preview>();
  const [wanted, setWanted] = useState<Choices>();
  const latest = useRef(0);
  const { error, run } = useTask();

  const read = (source: Blob, choices: Choices, before?: Preview) =>
    run(async () => {
      const turn = ++latest.current;
      const query = new URLSearchParams(Object.entries(choices).map(([k, v]) => [k, String(v)]));
      const body = source.slice(0, MOST_SENT);
      setWanted(choices);
      try {
        const roster = await request<Roster>(`/api/class/roster?${query}`, { token, body });
        const asked = [...new Set([...(before?.asked ?? []), ...roster.unsure])];
        const readings = before?.readings ?? roster.readings;
        if (turn === latest.current) setPreview({ source, choices, roster, asked, readings });
      } finally {
        if (turn === latest.current) setWanted(undefined);
      }
    });

  const choices = wanted ?? preview?.choices ?? {};
  return {
    preview,
    choices,
    busy: wanted !== undefined,
    error,
    open: (source: Blob) => read(source, {}),
    choose(change: Choices) {
      if (!preview) return;
      // Another sheet has its own columns and headings.
      if (change.sheet !== undefined) read(preview.source, change);
      else read(preview.source, { ...choices, ...change }, preview);
    },
    close: () =>
      run(async () => {
        latest.current++;
        setWanted(undefined);
        setPreview(undefined);
      }),
  };
}

export type Previewing = ReturnType<typeof usePreview>;
