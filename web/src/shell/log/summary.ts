import type { LogEntry, Values } from "../server/protocol";

const MAX_LENGTH = 200;

function brief(value: unknown): string {
  return (JSON.stringify(value) ?? "").slice(0, MAX_LENGTH);
}

function oneLine(text: unknown): string {
  return String(text).slice(0, MAX_LENGTH).replace(/\s+/g, " ");
}

/** A one-line summary of a log entry. Game events are shown by `EventText` instead. */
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
    case "llm_request": {
      if (fields.attempt) return `${fields.model}, attempt ${fields.attempt}`;
      const results = Array.isArray(fields.results) ? fields.results : [];
      const told =
        fields.text || results.map(({ tool, content }) => `${tool}: ${content}`).join(" ");
      return `${fields.model} ← ${oneLine(told)}`;
    }
    case "llm_response": {
      const calls = Array.isArray(fields.calls) ? fields.calls.map((call) => call.tool) : [];
      const thought = fields.reasoning ? `(${oneLine(fields.reasoning)}) ` : "";
      const words = fields.text ? `“${oneLine(fields.text)}” ` : thought;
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
