import { MessageCircleQuestion, Send } from "lucide-react";
import { Button, counted, useNow, useSessionState } from "../../../shell";
import type { HidingView, OpenQuestion } from "../generated";
import { useSession, useView } from "../view";
import { PromptCard, Ring } from "./PromptCard";

/** The hider's prompt while a question is open: answer now, or play a Veto or a Randomize. */
export function AnswerWindow({ question, hiding }: { question: OpenQuestion; hiding: HidingView }) {
  const session = useSession();
  const answerCards = ["veto", "randomize"].flatMap(
    (kind) => hiding.hand.find((card) => card.kind === kind && card.playable) ?? [],
  );
  return (
    <PromptCard
      urgent
      icon={MessageCircleQuestion}
      title="The seekers ask"
      aside={<AnswerRing question={question} />}
      actions={
        <>
          <Button variant="primary" icon={Send} onClick={() => session.call("release_answer", {})}>
            Answer now
          </Button>
          {answerCards.map(({ card_id, name, effect }) => (
            <Button
              key={card_id}
              title={effect}
              onClick={() => session.call("play_card", { card_id })}
            >
              Play {name}
            </Button>
          ))}
        </>
      }
    >
      <p className="font-semibold text-base text-ink">{question.text}</p>
      <p>
        The true answer is given for you{hiding.hand_limit > 0 && <Reward question={question} />}.
      </p>
      {hiding.spot?.chosen === false && <p>You can also still pick your spot on the town map.</p>}
    </PromptCard>
  );
}

function Reward({ question }: { question: OpenQuestion }) {
  const view = useView();
  const now = useNow(view.rules_scene.time_scale);
  const price = question.price;
  if (view.rules_scene.economy !== "cards") return null;
  const spot = view.endgame ? null : view.hiding?.spot;
  const extra = spot?.busy && spot.arrive <= now ? ", plus one for your busy spot," : "";
  return `, and you draw ${counted(price.draw, "card")}${extra} and keep ${price.keep}`;
}

export function AnswerRing({ question }: { question: OpenQuestion }) {
  const length = useView((view) => view.rules_scene.answer_minutes);
  const speed = useSessionState((state) => state.speed);
  const now = useNow(length / 40);
  const left = Math.max(0, (question.answer_at ?? now) - now);
  if (speed <= 0) return null;
  return (
    <Ring
      left={Math.ceil(left / speed)}
      seconds={length / speed}
      label="until the answer goes out"
    />
  );
}
