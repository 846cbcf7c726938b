/** The seats that this browser took for outside agents, so that it can show their settings again. */
import { useEffect } from "react";
import { create } from "zustand";
import { isEmptySeat } from "../format";
import { useRoom, useSession } from "../session/hooks";
import { loadStored, saveStored } from "../storage";

const MAX_STORED = 40;

export interface AgentSeat {
  code: string;
  seat: number;
  token: string;
  /**
   * The name for this seat in the MCP client's list of servers. Claude Code rejects a duplicate.
   */
  server: string;
}

function stored(): AgentSeat[] {
  return loadStored<AgentSeat[]>("agents", []).filter((each) => typeof each?.token === "string");
}

const useAgentSeats = create<AgentSeat[]>(stored);

function replace(code: string, seat: number, added: AgentSeat[]): void {
  const others = stored().filter((each) => each.code !== code || each.seat !== seat);
  const seats = [...added, ...others].slice(0, MAX_STORED);
  saveStored("agents", seats);
  useAgentSeats.setState(seats, true);
}

export function rememberAgentSeat(code: string, seat: number, token: string): AgentSeat {
  const tag = Math.floor(Math.random() * 36 ** 4).toString(36);
  const agent = { code, seat, token, server: `fogline-${code.toLowerCase()}-${tag}` };
  replace(code, seat, [agent]);
  return agent;
}

/** The agent that this browser put in a seat. It is forgotten once it loses the seat. */
export function useAgentSeat(seat: number): AgentSeat | undefined {
  const { code } = useSession();
  const holder = useRoom().seats[seat];
  const held = holder?.player === "open" && !isEmptySeat(holder);
  const agent = useAgentSeats((all) =>
    all.find((each) => each.code === code && each.seat === seat),
  );
  useEffect(() => {
    if (!held) replace(code, seat, []);
  }, [code, seat, held]);
  return held ? agent : undefined;
}
