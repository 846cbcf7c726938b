import { FlaskConical } from "lucide-react";
import { type FormEvent, useId, useState } from "react";
import { useFetched } from "../server/fetched";
import { request } from "../server/http";
import type { ModelProvider, ModelsInfo } from "../server/protocol";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, Segmented } from "../ui/fields";
import { Loading, Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { formatCount, formatDollars, isModel } from "../words";
import { keepKey, keysFor, providerOf } from "./keys";
import { noteModel, recentModels } from "./recent";

interface ModelDialogProps {
  seat: number;
  /** The seat's player now. */
  player: string;
  onChoose(player: string): void;
  onClose(): void;
}

export default function ModelDialog({ seat, player, onChoose, onClose }: ModelDialogProps) {
  const { data: info, error, reload } = useFetched<ModelsInfo>("/api/models");
  return (
    <Dialog title={`A language model for seat ${seat + 1}`} onClose={onClose}>
      {info ? (
        <ModelForm info={info} player={player} onChoose={onChoose} />
      ) : error ? (
        <div className="grid gap-3">
          <Notice tone="bad">{error.message}</Notice>
          <Button onClick={reload}>Try again</Button>
        </div>
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}

interface Choice {
  provider: ModelProvider;
  model: string;
  key: string;
}

function modelsOf(provider: ModelProvider, players: string[]): string[] {
  const own = players.filter((each) => isModel(each) && providerOf(each) === provider.name);
  return [...new Set(own.map((each) => each.slice(each.indexOf(":") + 1)))];
}

function ModelForm({
  info: { providers, budget },
  player,
  onChoose,
}: { info: ModelsInfo } & Pick<ModelDialogProps, "player" | "onChoose">) {
  const known = [player, ...recentModels()].filter(isModel);
  const usual = (provider: ModelProvider): Choice => ({
    provider,
    model: modelsOf(provider, known)[0] ?? "",
    key: keysFor([provider.name])?.[provider.name] ?? "",
  });
  const [{ provider, model, key }, setChoice] = useState(() =>
    usual(
      known.flatMap((each) => providers.filter(({ name }) => name === providerOf(each)))[0] ??
        providers.find((each) => each.server_pays) ??
        providers[0],
    ),
  );
  const [verdict, setVerdict] = useState<{ of: string; ok: boolean; message: string }>();
  const { busy, error, run } = useTask();
  const suggestions = useId();
  const chosen = `${provider.name}:${model.trim()}`;
  const change = (more: Partial<Choice>) => setChoice((before) => ({ ...before, ...more }));

  function test(form: HTMLFormElement | null) {
    if (!form?.reportValidity()) return;
    setVerdict(undefined);
    run(async () => {
      const body = { player: chosen, keys: key ? { [provider.name]: key } : undefined };
      const answer = await request<{ ok: boolean; message: string }>("/api/models/test", { body });
      setVerdict({ ...answer, of: chosen + key });
    });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    keepKey(provider.name, key);
    noteModel(chosen);
    onChoose(chosen);
  }

  function forgetKey() {
    keepKey(provider.name, "");
    change({ key: "" });
  }

  return (
    <form onSubmit={submit} className="grid gap-4">
      <Segmented
        label="Provider"
        options={providers.map((each) => ({ value: each, label: each.title }))}
        value={provider}
        onChange={(each) => setChoice(usual(each))}
      />
      <Field
        label="Model"
        hint={`Any that can call tools, by the name that ${provider.title} lists.`}
      >
        {(control) => (
          <input
            {...control}
            className="input"
            required
            pattern="\s*\S+\s*"
            title="A model's name has no spaces."
            maxLength={150}
            list={suggestions}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            value={model}
            onChange={(event) => change({ model: event.target.value })}
          />
        )}
      </Field>
      <datalist id={suggestions}>
        {modelsOf(provider, known).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {provider.takes_key && (
        <Field
          label="Your API key"
          hint="This browser remembers it. The server holds it in memory for your room, and never stores it."
        >
          {(control) => (
            <div className="flex gap-2">
              <input
                {...control}
                className="input min-w-0"
                type="password"
                required={!provider.server_pays}
                placeholder={provider.server_pays ? "Leave empty to use the server's" : undefined}
                autoComplete="off"
                value={key}
                onChange={(event) => change({ key: event.target.value.trim() })}
              />
              {key && <Button onClick={forgetKey}>Forget</Button>}
            </div>
          )}
        </Field>
      )}
      <p className="text-muted text-sm">
        A bot steps in if the model fails, or once it has used {formatDollars(budget.dollars)} or{" "}
        {formatCount(budget.tokens)} tokens in a match.
      </p>
      <div role="status" className="empty:-mt-4">
        {error && <Notice tone="bad">{error}</Notice>}
        {verdict?.of === chosen + key && (
          <Notice tone={verdict.ok ? "good" : "bad"}>{verdict.message}</Notice>
        )}
      </div>
      <div className="flex justify-end gap-2">
        <Button icon={FlaskConical} busy={busy} onClick={(event) => test(event.currentTarget.form)}>
          Test
        </Button>
        <Button type="submit" variant="primary">
          Seat this model
        </Button>
      </div>
    </form>
  );
}
