/** A model's request or response as passages of plain text. */

import { formatNumber } from "../format";
import type { LogEntry, ToolInfo, Usage, Values } from "../server/protocol";

export interface Passage {
  heading: string;
  text: string;
  /** The text is the same in most requests, so it starts collapsed. */
  long?: boolean;
}

interface Request {
  model: string;
  attempt?: number;
  system?: string;
  tools?: ToolInfo[];
  results?: { tool: string; content: string }[];
  text?: string;
}

interface Response {
  error?: string;
  detail?: string;
  reasoning?: string;
  ignored_options?: string[];
  text?: string;
  /** Arguments that were not valid JSON are a string. */
  calls?: { tool: string; arguments: Values | string }[];
  usage?: Usage;
}

type Draft = Omit<Passage, "text"> & { text?: string };

function ofRequest({ model, attempt, system, tools, results = [], text }: Request): Draft[] {
  const listed = tools?.map(({ name, description }) => `${name}: ${description}`);
  return [
    { heading: "Model", text: attempt ? `${model}, attempt ${attempt}` : model },
    { heading: "System prompt", text: system, long: true },
    { heading: "Tools", text: listed?.join("\n\n"), long: true },
    ...results.map(({ tool, content }) => ({ heading: `Result of ${tool}`, text: content })),
    { heading: "Prompt", text },
  ];
}

function ofResponse(response: Response): Draft[] {
  const { error, detail, reasoning, text, calls, usage, ignored_options } = response;
  const lines = calls?.map(
    ({ tool, arguments: given }) =>
      `${tool} ${typeof given === "string" ? given : JSON.stringify(given)}`,
  );
  const used =
    usage &&
    `${formatNumber(usage.input_tokens)} tokens in, ${formatNumber(usage.output_tokens)} out, in ${usage.seconds.toFixed(1)} s`;
  return [
    { heading: "Error", text: error },
    { heading: "The provider's words", text: detail },
    { heading: "Reasoning", text: reasoning },
    { heading: "Reply", text },
    { heading: "Calls", text: lines?.join("\n") },
    { heading: "Options that the model does not take", text: ignored_options?.join(", ") },
    { heading: "Usage", text: used },
  ];
}

/** The passages of a model's request or response. Other kinds of entry have none. */
export function passagesOf({ type, data }: LogEntry): Passage[] {
  if (type !== "llm_request" && type !== "llm_response") return [];
  const drafts = type === "llm_request" ? ofRequest(data as Request) : ofResponse(data as Response);
  return drafts.filter((draft): draft is Passage => !!draft.text);
}
