import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ArrowRight } from "lucide-react";
import { type FormEvent, useState } from "react";
import { useLocation } from "wouter";
import { cards } from "../catalogue";
import { request } from "../server/http";
import { inviteIn, roomPath } from "../server/invites";
import { readCode, roomRoute } from "../server/rooms";
import { Button } from "../ui/Button";
import { Notice } from "../ui/status";
import { useTask } from "../ui/task";

async function pageOf(typed: string): Promise<string> {
  const code = readCode(typed);
  if (!code) throw new Error(t`Type the code that your host gave you.`);
  for (const card of cards.values()) {
    const page = await card.claimCode?.(code);
    if (page) return page;
  }
  await request(roomRoute(code));
  return roomPath(code, inviteIn(typed));
}

export function JoinByCode() {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState("");
  const { busy, error, run } = useTask();

  function submit(event: FormEvent) {
    event.preventDefault();
    run(async () => navigate(await pageOf(typed)));
  }

  return (
    <form onSubmit={submit} className="card grid w-full max-w-sm gap-2 p-3">
      <label htmlFor="code" className="eyebrow px-1">
        <Trans>Join with a code</Trans>
      </label>
      <div className="flex gap-2">
        <input
          id="code"
          dir="ltr"
          className="input h-12 text-center font-display text-xl uppercase tracking-[0.3em] placeholder:tracking-[0.3em]"
          placeholder="······"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="go"
          aria-invalid={!!error}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" size="lg" variant="primary" icon={ArrowRight} busy={busy}>
          <Trans>Join</Trans>
        </Button>
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
    </form>
  );
}
