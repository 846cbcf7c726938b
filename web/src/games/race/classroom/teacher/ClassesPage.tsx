import { t } from "@lingui/core/macro";
import { ChevronRight, Flag, Grid3x3, House, QrCode, School } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Link, useLocation } from "wouter";
import { Button, Field, Notice, Page, request, Section, useTask } from "../../../../shell";
import card from "../../card";
import { classKeys, saveKey } from "./keys";

const STEPS = [
  { Icon: QrCode, text: t`Up to 40 children join with a code and a first name.` },
  { Icon: Flag, text: t`You start them all at once, in heats of four by level.` },
  { Icon: Grid3x3, text: t`A heat map shows which facts each child knows.` },
  { Icon: House, text: t`Printed cards open calm practice at any time.` },
];

export default function ClassesPage() {
  const [, navigate] = useLocation();
  const [title, setTitle] = useState("");
  const { busy, error, run } = useTask();
  const keys = classKeys();

  function open(event: FormEvent) {
    event.preventDefault();
    const body = { game: "race", title: title.trim() || t`My class` };
    run(async () => {
      const made = await request<{ code: string; teacher_token: string }>("/api/classes", { body });
      saveKey({ code: made.code, title: body.title, token: made.teacher_token });
      navigate(`/teach/${made.code}`);
    });
  }

  return (
    <Page narrow title={t`For teachers`}>
      <div className="grid grid-cols-1 gap-5">
        {keys.length > 0 && (
          <Section title={t`Your classes`}>
            <ul className="grid grid-cols-1 gap-2">
              {keys.map(({ code, title }) => (
                <li key={code}>
                  <Link
                    href={`/teach/${code}`}
                    className="flex items-center gap-3 rounded-xl border bg-raised px-4 py-3 hover:border-ink"
                  >
                    <bdi className="min-w-0 flex-1 truncate font-bold">{title}</bdi>
                    <span className="font-mono text-muted">{code}</span>
                    <ChevronRight aria-hidden className="size-5" />
                  </Link>
                </li>
              ))}
            </ul>
          </Section>
        )}
        <form onSubmit={open} className="card overflow-hidden">
          <card.Art className="aspect-[2/1] w-full short:hidden" />
          <div className="grid grid-cols-1 gap-4 p-5">
            <h1 className="font-display text-3xl">{t`Race with your class`}</h1>
            <ul className="grid gap-2">
              {STEPS.map(({ Icon, text }) => (
                <li key={text} className="flex items-center gap-3">
                  <Icon
                    aria-hidden
                    className="size-9 shrink-0 rounded-lg bg-warn-soft p-2 text-accent"
                  />
                  {text}
                </li>
              ))}
            </ul>
            <Field
              label={t`Name of the class`}
              hint={t`No account is needed, and the records stay on this server.`}
            >
              {(props) => (
                <input
                  {...props}
                  className="input"
                  placeholder={t`My class`}
                  maxLength={40}
                  value={title}
                  onChange={(event) => setTitle(event.target.value)}
                />
              )}
            </Field>
            {error && <Notice tone="bad">{error}</Notice>}
            <Button type="submit" size="lg" variant="primary" icon={School} busy={busy}>
              {t`Open a class`}
            </Button>
          </div>
        </form>
      </div>
    </Page>
  );
}
