import { useRef, useState } from "react";
import { shareOrigin, useServerInfo } from "../server/fetched";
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
import { type AgentSeat, rememberAgentSeat, useAgentSeat } from "./agentSeats";

const MCP_REMOTE = "mcp-remote@0.18.3";

const json = (value: unknown) => JSON.stringify(value, null, 2);

interface Connection extends AgentSeat {
  url: string;
  /**
   * The command that runs `fogline mcp`. The server sends it only to an operator on its machine.
   */
  bridge?: string[] | null;
}

const headers = (token: string) => ({ Authorization: `Bearer ${token}` });

const CLIENTS = {
  "Claude Code": ({ server, url, token }: Connection) =>
    `claude mcp add --transport http ${server} "${url}" --header "Authorization: Bearer ${token}"`,
  Cursor: ({ server, url, token }: Connection) =>
    json({ mcpServers: { [server]: { url, headers: headers(token) } } }),
  "VS Code": ({ server, url, token }: Connection) =>
    json({ servers: { [server]: { type: "http", url, headers: headers(token) } } }),
  Stdio: (connection: Connection) =>
    json({ mcpServers: { [connection.server]: program(connection) } }),
};
type ClientName = keyof typeof CLIENTS;

function program({ url, token, bridge }: Connection) {
  if (bridge)
    return { command: bridge[0], args: [...bridge.slice(1), url], env: { FOGLINE_TOKEN: token } };
  // Some clients split an argument at its spaces, so mcp-remote fills the header in by itself.
  // biome-ignore lint/suspicious/noTemplateCurlyInString: the placeholder is for mcp-remote.
  const header = ["--header", "Authorization:${SEAT}"];
  return {
    command: "npx",
    args: ["-y", MCP_REMOTE, url, "--allow-http", ...header],
    env: { SEAT: `Bearer ${token}` },
  };
}

const WHERE: Record<ClientName, string> = {
  "Claude Code": "Run this in a terminal, then start claude in the same folder.",
  Cursor: "Put this in .cursor/mcp.json.",
  "VS Code": "Put this in .vscode/mcp.json.",
  Stdio: "For Claude Desktop and other clients that start a program.",
};

/** Takes an empty seat for an outside agent, and shows the settings for its MCP client. */
export function ConnectAgent({ seat, onClose }: { seat: number; onClose: () => void }) {
  const session = useSession();
  const room = useRoom();
  const inMatch = useSessionState((state) => state.seat !== null) && room.status === "playing";
  const [idempotencyKey] = useState(newIdempotencyKey);
  const invite = useRef<string>(undefined);
  const [name, setName] = useState("Agent");
  const [taken, setTaken] = useState<AgentSeat>();
  const earlier = useAgentSeat(seat);
  const agent = taken ?? (inMatch ? undefined : earlier);
  const joining = useTask();

  async function join() {
    // Request the invite only once. A second would unseat an agent whose join reply was lost.
    if (room.seats[seat]?.reserved)
      invite.current ??= await reserveSeat(session.code, session.token, seat);
    const seatRequest = { name, seat, invite: invite.current, idempotencyKey };
    const token = await takeSeatForAgent(session.code, room, seatRequest);
    setTaken(rememberAgentSeat(session.code, seat, token));
  }

  return (
    <Dialog title="Connect an agent" width="md" showsSecret={agent !== undefined} onClose={onClose}>
      {agent ? (
        <ClientSettings agent={agent} />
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

function ClientSettings({ agent }: { agent: AgentSeat }) {
  const [client, setClient] = useState<ClientName>("Claude Code");
  const server = useServerInfo();
  const origin = shareOrigin(server);
  const bridge = server?.mcp_command;
  const settings = CLIENTS[client]({ ...agent, url: `${origin}/mcp?tools=all`, bridge });
  const needs = bridge ? "It works on this computer." : "It needs Node.js.";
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
        <p className="text-muted text-sm">
          {WHERE[client]} {client === "Stdio" && needs}
        </p>
        <CopyButton text={settings} />
      </div>
      <pre className="whitespace-pre-wrap break-all rounded-lg bg-sunken p-3 font-mono text-sm">
        {settings}
      </pre>
      <p>
        Then tell it: “Play your seat on {agent.server} to the end.” It shows as ready once it
        waits. Whoever has the token holds the seat. This browser can show it again, under “Agent's
        settings” beside the seat.
      </p>
    </div>
  );
}
