import { Armchair } from "lucide-react";
import { type FormEvent, useState } from "react";
import { takeSeat, usualName } from "../server/rooms";
import { Button } from "../ui/Button";
import { NameField } from "../ui/NameField";
import { Notice } from "../ui/status";
import { useTask } from "../ui/task";

export function JoinForm({ code, game, seat }: { code: string; game: string; seat?: number }) {
  const [name, setName] = useState(usualName);
  const { busy, error, run } = useTask();

  function submit(event: FormEvent) {
    event.preventDefault();
    run(() => takeSeat(code, game, name, seat));
  }

  return (
    <form onSubmit={submit} className="grid gap-3">
      <NameField value={name} onChange={setName} />
      {error && <Notice tone="bad">{error}</Notice>}
      <Button type="submit" variant="primary" size="lg" icon={Armchair} busy={busy}>
        Take a seat
      </Button>
    </form>
  );
}
