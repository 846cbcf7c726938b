import type { LogEntry, Values } from "../server/protocol";

const LONGEST = 200;

function brief(value: unknown): string {
  return (JSON.stringify(value) ?? "").slice(0, LONGEST);
}

/** One line that says what a log entry holds, for any but a game's event. */
export function summary({ type, data }: LogEntry): string {
  const fields = (data ?? {}) as Values;
  const inner = (key: string, name: string) => (fields[key] as Values | undefined)?.[name];
  switch (type) {
    case "tool_call":
      return `${fields.tool} ${brief(fields.arguments)}`;
    case "tool_result":
      return fields.error
        ? `${fields.tool} refused: ${inner("error", "message")}`
        : `${fields.tool} → ${brief(fields.result)}`;
    case "llm_request":
      return fields.attempt
        ? `${fields.model}, attempt ${fields.attempt}`
        : `${fields.model} ← ${brief(fields.text || fields.results)}`;
    case "llm_response": {
      const calls = Array.isArray(fields.calls) ? fields.calls.map((call) => call.tool) : [];
      const words = fields.text ? `“${String(fields.text).slice(0, LONGEST)}” ` : "";
      return fields.error ? String(fields.error) : `${words}→ ${calls.join(", ") || "no call"}`;
    }
    case "message":
      return `“${inner("data", "said") ?? fields.text}”`;
    case "state_filter": {
      const keys = Array.isArray(fields.ops)
        ? fields.ops.map((operation) => operation[0][0] ?? "all")
        : [];
      return `${fields.part} view: ${[...new Set(keys)].join(", ")}`;
    }
    default:
      return brief(data);
  }
}
