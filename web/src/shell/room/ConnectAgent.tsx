import { useRef, useState } from "react";
import { useServerInfo } from "../server/fetched";
import { newIdempotencyKey } from "../server/http";
import { reserveSeat, takeSeatForAgent } from "../server/rooms";
import { useRoom, useSession, useSessionState } from "../session/hooks";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { Segmented } from "../ui/fields";
import { NameField } from "../ui/NameField";
import { Notice } from "../ui/status";
import { useTask } from "../ui/task";

const json = (value: unknown) => JSON.stringify(value, null, 2);

const CLIENTS = {
  "Claude Code": (url: string, token: string) =>
    `claude mcp add --transport http fogline "${url}" --header "Authorization: Bearer ${token}"`,
  Cursor: (url: string, token: string) =>
    json({ mcpServers: { fogline: { url, headers: { Authorization: `Bearer ${token}` } } } }),
  "VS Code": (url: string, token: string) =>
    json({
      servers: { fogline: { type: "http", url, headers: { Authorization: `Bearer ${token}` } } },
    }),
  Stdio: (url: string, token: string) =>
    json({ mcpServers: { fogline: { command: "fogline", args: ["mcp", url, "--token", token] } } }),
};
type ClientName = keyof typeof CLIENTS;

const WHERE: Record<ClientName, string> = {
  "Claude Code": "Run this in a terminal.",
  Cursor: "Put this in .cursor/mcp.json.",
  "VS Code": "Put this in .vscode/mcp.json.",
  Stdio: "For Claude Desktop and other clients that start a program. It needs Fogline installed.",
};

/** Takes an empty seat on an outside agent's behalf, and shows how to hand it over. */
export function ConnectAgent({ seat, onClose }: { seat: number; onClose: () => void }) {
  const session = useSession();
  const room = useRoom();
  const inMatch = useSessionState((state) => state.seat !== null) && room.status === "playing";
  const [idempotencyKey] = useState(newIdempotencyKey);
  const invite = useRef<string>(undefined);
  const [name, setName] = useState("Agent");
  const [token, setToken] = useState<string | null>(null);
  const joining = useTask();

  async function join() {
    // The invite is asked for once: a second would unseat an agent whose join lost only its reply.
    if (room.seats[seat]?.reserved)
      invite.current ??= await reserveSeat(session.code, session.token, seat);
    const seatRequest = { name, seat, invite: invite.current, idempotencyKey };
    setToken(await takeSeatForAgent(session.code, room, seatRequest));
  }

  return (
    <Dialog title="Connect an agent" width="md" onClose={onClose}>
      {token ? (
        <ClientSettings token={token} />
      ) : inMatch ? (
        <Notice>
          You play in this match, and an agent's token would show you a second seat's secrets.
          Connect it in the lobby before the next match, or give this seat to a friend, a bot or a
          language model.
        </Notice>
      ) : (
        <form
          className="grid gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            joining.run(join);
          }}
        >
          <p>Any MCP client can play seat {seat + 1}, with the same tools and facts as a person.</p>
          <NameField label="The agent's name" value={name} onChange={setName} />
          {joining.error && <Notice tone="bad">{joining.error}</Notice>}
          <Button type="submit" variant="primary" busy={joining.busy}>
            Take the seat for it
          </Button>
        </form>
      )}
    </Dialog>
  );
}

function ClientSettings({ token }: { token: string }) {
  const [client, setClient] = useState<ClientName>("Claude Code");
  const server = useServerInfo();
  const origin = server?.reachable ? server.join_url : location.origin;
  const settings = CLIENTS[client](`${origin}/mcp?tools=all`, token);
  const names = Object.keys(CLIENTS) as ClientName[];
  return (
    <div className="grid grid-cols-1 gap-3">
      <Segmented
        label="Client"
        value={client}
        onChange={setClient}
        options={names.map((value) => ({ value, label: value }))}
      />
      <div className="flex items-center justify-between gap-3">
        <p className="text-muted text-sm">{WHERE[client]}</p>
        <CopyButton text={settings} />
      </div>
      <pre className="whitespace-pre-wrap break-all rounded-lg bg-sunken p-3 font-mono text-sm">
        {settings}
      </pre>
      <p>
        Then tell it: “Play your Fogline seat to the end.” It shows as ready once it waits. The
        token is shown only now, and whoever has it holds the seat.
      </p>
    </div>
  );
}
