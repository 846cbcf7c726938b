import { FlaskConical } from "lucide-react";
import { type FormEvent, use, useId, useState } from "react";
import { formatCount, formatDollars, isModel } from "../format";
import { useFetched } from "../server/fetched";
import { request } from "../server/http";
import type { ModelProvider, ModelsInfo, ModelVerdict } from "../server/protocol";
import { SessionContext } from "../session/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, Segmented } from "../ui/fields";
import { Loading, Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { ChoiceFields, DEFAULT_CHOICES } from "./ChoiceFields";
import { keysFor, providerOf } from "./keys";
import type { ModelChooserProps } from "./ModelChooser";
import { addRecentModel, recentModels } from "./recent";
import { replaceKey } from "./sentKeys";

const TRIED = {
  sent: "Tried with your key.",
  room: "Tried with the key that this room holds for you.",
  server: "Tried with the server's key.",
};

export default function ModelDialog({ seat, current, onChoose, onClose }: ModelChooserProps) {
  const { data: info, error, reload } = useFetched<ModelsInfo>("/api/models");
  return (
    <Dialog title={`A language model for seat ${seat + 1}`} onClose={onClose}>
      {info ? (
        <ModelForm info={info} current={current} onChoose={onChoose} />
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
  current,
  onChoose,
}: { info: ModelsInfo } & Pick<ModelChooserProps, "current" | "onChoose">) {
  const known = [current.player, ...recentModels()].filter(isModel);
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
  const [choices, setChoices] = useState(current.model ?? DEFAULT_CHOICES);
  const [verdict, setVerdict] = useState<ModelVerdict & { of: string }>();
  const [forgotten, setForgotten] = useState<string>();
  const session = use(SessionContext);
  const { busy, error, run } = useTask();
  const suggestions = useId();
  const chosen = `${provider.name}:${model.trim()}`;
  const tested = JSON.stringify([chosen, key, choices]);
  const change = (more: Partial<Choice>) => setChoice((before) => ({ ...before, ...more }));

  function test(form: HTMLFormElement | null) {
    if (!form?.reportValidity()) return;
    setVerdict(undefined);
    run(async () => {
      // A cleared key is removed from the room when the model is seated, so don't test with it.
      const room = key || !keysFor([provider.name]) ? session : null;
      const keys = key ? { [provider.name]: key } : undefined;
      const body = { player: chosen, model: choices, keys, room: room?.code };
      const answer = await request<ModelVerdict>("/api/models/test", { body, token: room?.token });
      setVerdict({ ...answer, of: tested });
    });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      await replaceKey(provider.name, key);
      addRecentModel(chosen);
      onChoose({ player: chosen, model: choices });
    });
  }

  function forgetKey() {
    run(async () => {
      await replaceKey(provider.name, "");
      change({ key: "" });
      setForgotten(provider.name);
    });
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
      <ChoiceFields value={choices} onChange={setChoices} />
      <p className="text-muted text-sm">
        A bot steps in if the model fails, or once it has used {formatDollars(budget.dollars)} or{" "}
        {formatCount(budget.tokens)} tokens in a match. A test uses about 16K.
      </p>
      <div className="sticky -bottom-5 -mx-5 -mb-5 grid gap-3 border-t bg-surface px-5 py-3 short:py-1.5">
        <div role="status" className="grid gap-2 empty:-mt-3">
          {error && <Notice tone="bad">{error}</Notice>}
          {verdict?.of === tested ? (
            <Notice tone={verdict.ok ? "good" : "bad"}>
              {verdict.message} {provider.takes_key && TRIED[verdict.key]}
            </Notice>
          ) : (
            forgotten === provider.name &&
            !key && (
              <Notice tone="good">The key is gone from this browser, and from its rooms.</Notice>
            )
          )}
        </div>
        <div className="flex justify-end gap-2">
          <Button
            icon={FlaskConical}
            busy={busy}
            onClick={(event) => test(event.currentTarget.form)}
          >
            Test
          </Button>
          <Button type="submit" variant="primary">
            Seat this model
          </Button>
        </div>
      </div>
    </form>
  );
}
