import { type FormEvent, useState } from "react";
import { humanise } from "../format";
import { plainDescription } from "../forms/schema";
import type { ToolInfo } from "../server/protocol";
import { useSession } from "../session/hooks";
import type { Attempt } from "../session/session";
import { Button } from "../ui/Button";
import { blockRepeatTap } from "../ui/doubleTap";
import { Notice } from "../ui/status";
import { initialArguments, ToolArguments } from "./ToolArguments";
import { ValueView } from "./ValueView";

function isEmptyResult(result: unknown): boolean {
  return ["null", "{}", '{"ok":true}'].includes(JSON.stringify(result));
}

export function ToolForm({ tool }: { tool: ToolInfo }) {
  const session = useSession();
  const [values, setValues] = useState(() => initialArguments(tool.input_schema));
  const [answer, setAnswer] = useState<Attempt<unknown> | "pending">();
  const name = humanise(tool.name);

  async function submit(event: FormEvent) {
    event.preventDefault();
    if (answer === "pending") return;
    setAnswer("pending");
    const reply = session.attempt(tool.name, values);
    blockRepeatTap(reply);
    setAnswer(await reply);
  }

  return (
    <form
      aria-label={name}
      onSubmit={submit}
      className="grid grid-cols-1 gap-3 py-4 first:pt-0 last:pb-0"
    >
      <div>
        <h3 className="font-bold">{name}</h3>
        <p className="text-muted text-sm">{plainDescription(tool.description)}</p>
      </div>
      <ToolArguments schema={tool.input_schema} value={values} onChange={setValues} />
      <div className="flex flex-wrap items-start gap-3">
        <Button type="submit" variant={tool.reads ? "secondary" : "primary"}>
          {name}
        </Button>
        <div aria-live="polite" className="min-w-0 flex-1 basis-48">
          {typeof answer === "object" &&
            (answer.ok ? (
              <Notice tone="good">
                {isEmptyResult(answer.result) ? (
                  "Done."
                ) : (
                  <ValueView value={answer.result} depth={1} />
                )}
              </Notice>
            ) : (
              <Notice tone="bad">{answer.refusal.message}</Notice>
            ))}
        </div>
      </div>
    </form>
  );
}
