import { type FormEvent, useState } from "react";
import { SchemaFields } from "../forms/SchemaFields";
import type { ToolInfo, Values } from "../server/protocol";
import { useSession } from "../session/hooks";
import type { Attempt } from "../session/session";
import { Button } from "../ui/Button";
import { Notice } from "../ui/status";
import { humanise } from "../words";
import { ValueView } from "./ValueView";

function isBlank(result: unknown): boolean {
  return ["null", "{}", '{"ok":true}'].includes(JSON.stringify(result));
}

export function ToolForm({ tool }: { tool: ToolInfo }) {
  const session = useSession();
  const [values, setValues] = useState<Values>({});
  const [answer, setAnswer] = useState<Attempt<unknown> | "pending">();
  const name = humanise(tool.name);

  async function submit(event: FormEvent) {
    event.preventDefault();
    if (answer === "pending") return;
    setAnswer("pending");
    setAnswer(await session.attempt(tool.name, values));
  }

  return (
    <form
      aria-label={name}
      onSubmit={submit}
      className="grid grid-cols-1 gap-3 py-4 first:pt-0 last:pb-0"
    >
      <div>
        <h3 className="font-bold">{name}</h3>
        <p className="text-muted text-sm">{tool.description}</p>
      </div>
      {Object.keys(tool.input_schema.properties ?? {}).length > 0 && (
        <SchemaFields
          compact
          schema={tool.input_schema}
          values={values}
          onChange={(changed) => setValues({ ...values, ...changed })}
        />
      )}
      <div className="flex flex-wrap items-start gap-3">
        <Button type="submit" variant={tool.reads ? "secondary" : "primary"}>
          {name}
        </Button>
        <div aria-live="polite" className="min-w-0 flex-1 basis-48">
          {typeof answer === "object" &&
            (answer.ok ? (
              <Notice tone="good">
                {isBlank(answer.result) ? "Done." : <ValueView value={answer.result} depth={1} />}
              </Notice>
            ) : (
              <Notice tone="bad">{answer.refusal.message}</Notice>
            ))}
        </div>
      </div>
    </form>
  );
}
