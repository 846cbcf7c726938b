import { t } from "@lingui/core/macro";
import { Check } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Dialog } from "../../../../shell";
import { freeName, LONGEST_NAME, namesakesOf } from "../namesakes";
import { byName, type Named } from "../protocol";
import { BigButton } from "./BigButton";
import { NameTile, NewTile } from "./NameTile";

interface NewChildProps {
  listed: Named[];
  busy: boolean;
  problem: ReactNode;
  onNew(name: string): void;
  onListed(child: Named): void;
  onClose(): void;
}

/**
 * Asks for a new child's name. If the class has a matching name, that tile is offered first, to
 * avoid a duplicate record.
 */
export function NewChild({ listed, busy, problem, onNew, onListed, onClose }: NewChildProps) {
  const [match, setMatch] = useState<{ typed: string; namesakes: Named[] }>();
  function check(typed: string) {
    const namesakes = byName(namesakesOf(typed, listed));
    if (namesakes.length > 0) setMatch({ typed, namesakes });
    else onNew(typed);
  }

  if (!match) {
    return (
      <Dialog title={t`What is your first name?`} onClose={onClose}>
        <NameForm busy={busy} onName={check} />
        {problem}
      </Dialog>
    );
  }
  const taken = listed.map(({ name }) => name);
  return (
    <Dialog key="namesakes" title={t`Are you here already?`} onClose={onClose}>
      <fieldset
        disabled={busy}
        className="mb-3 flex flex-wrap justify-center gap-x-2.5 gap-y-3.5 pt-2"
      >
        {match.namesakes.map((child) => (
          <div key={child.id}>
            <NameTile child={child} onClick={() => onListed(child)} />
          </div>
        ))}
        <div className="flex w-full justify-center">
          <NewTile label={t`No, I am new`} onClick={() => onNew(freeName(match.typed, taken))} />
        </div>
      </fieldset>
      {problem}
    </Dialog>
  );
}

function NameForm({ busy, onName }: { busy: boolean; onName(name: string): void }) {
  const [name, setName] = useState("");
  function submit(event: FormEvent) {
    event.preventDefault();
    onName(name.trim());
  }
  return (
    <form
      onSubmit={submit}
      className="race-name-form mb-3 flex flex-wrap items-center justify-center gap-3"
    >
      <input
        aria-label={t`First name`}
        className="input h-16 flex-[1_1_12rem] rounded-2xl font-extrabold text-3xl"
        // React's `autoFocus` fires before the dialog opens. `showModal` needs the real attribute.
        ref={(input) => input?.setAttribute("autofocus", "")}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="words"
        spellCheck={false}
        enterKeyHint="go"
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <BigButton type="submit" icon={Check} label={t`Join`} go disabled={busy || !name.trim()} />
    </form>
  );
}
