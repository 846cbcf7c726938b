import { useEffect, useState } from "react";
import { useParams } from "wouter";
import { loadGame, loadStored, readCode, saveStored } from "../../../../shell";
import { NamePicker } from "./NamePicker";
import { Waiting } from "./Waiting";

export default function ChildPage() {
  const code = readCode(useParams().code ?? "");
  const memory = `race.child.${code}`;
  const [token, setToken] = useState(() => loadStored(memory, ""));
  useEffect(() => {
    // Preload the race screen, since a heat can start at any moment.
    loadGame("race");
  }, []);

  function keep(newToken: string) {
    saveStored(memory, newToken);
    setToken(newToken);
  }
  if (!token) return <NamePicker code={code} onJoined={keep} />;
  return <Waiting key={token} token={token} onSignedOut={() => keep("")} />;
}
