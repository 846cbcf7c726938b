import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ArrowRight, Plus, X } from "lucide-react";
import { type FormEvent, Suspense, useRef, useState } from "react";
import { useLocation, useParams } from "wouter";
import { isTooOldFor } from "../browser/requirements";
import { TooOldPage } from "../browser/tooOld";
import { WebGlNotice } from "../browser/WebGlNotice";
import { cards, titleOf } from "../catalogue";
import { isBot, seatLabel } from "../format";
import { defaultsOf } from "../forms/schema";
import { GameBanner } from "../home/GameArt";
import { ChoiceSummary } from "../models/ChoiceFields";
import type { PlayerChoice } from "../models/ModelChooser";
import { useGameDetails } from "../server/fetched";
import { newIdempotencyKey } from "../server/http";
import { roomPath } from "../server/invites";
import type { ClockKind, GameInfo, Seating, Values } from "../server/protocol";
import { createRoom, lastUsedName, takeSeat } from "../server/rooms";
import { Button, IconButton } from "../ui/Button";
import { blockRepeatTap } from "../ui/doubleTap";
import { Field, Switch } from "../ui/fields";
import { NameField } from "../ui/NameField";
import { ErrorPage, Page, Section } from "../ui/Page";
import { Loading, Notice } from "../ui/status";
import { useTask } from "../ui/task";
import { ClockPicker, GameSettings } from "./GameSettings";
import { FriendHint, PlayerMark, PlayerPicker } from "./PlayerPicker";
import { SeatNote } from "./SeatNote";
import { SlowStartNotice } from "./SlowStartNotice";
import { removeSeatLabel, seatCountAdvice, useSeating } from "./seating";

export default function SetupPage() {
  const { data: game, error, reload } = useGameDetails(useParams().game);
  if (error)
    return (
      <ErrorPage title={t`This game cannot be set up`} retry={reload}>
        {error.message}
      </ErrorPage>
    );
  if (game && isTooOldFor(game.id)) return <TooOldPage game={game.id} />;
  const title = game && titleOf(game);
  return (
    <Page title={title && t`Host ${title}`}>{game ? <Setup game={game} /> : <Loading />}</Page>
  );
}

function Setup({ game }: { game: GameInfo }) {
  const [, navigate] = useLocation();
  const [name, setName] = useState(lastUsedName);
  const [playing, setPlaying] = useState(true);
  const [changed, setChanged] = useState<Values>(cards.get(game.id)?.settings ?? {});
  const seating = useSeating(game, changed);
  // Until the host picks the seats, the server chooses those that suit the settings.
  const [picked, setSeats] = useState<PlayerChoice[]>();
  const choices = picked ?? (seating ?? game.seats).default.map((player) => ({ player }));
  const seats = choices.map(({ player }) => player);
  const [clock, setClock] = useState<ClockKind>("realtime");
  const [seed, setSeed] = useState("");
  const { busy, error, run } = useTask();
  const made = useRef<{ request: string; code: string }>(null);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const ownSeat = playing ? seats.indexOf("open") : -1;

  function submit(event: FormEvent) {
    event.preventDefault();
    // A game's form may contain dialogs with their own forms, whose events React bubbles up.
    if (event.target !== event.currentTarget) return;
    run(async () => {
      const room = {
        game: game.id,
        settings: changed,
        seats: picked && seats,
        models: picked?.map(({ model }) => model ?? null),
        clock,
        seed: seed ? Number(seed) : undefined,
      };
      const request = JSON.stringify(room);
      // If the last attempt failed only at taking the seat, reuse the room that it created.
      if (made.current?.request !== request)
        made.current = { request, code: await createRoom(room) };
      if (ownSeat >= 0)
        await takeSeat(
          made.current.code,
          { game: game.id, status: "lobby" },
          { name, idempotencyKey },
        );
      navigate(roomPath(made.current.code));
    });
  }

  return (
    <form onSubmit={submit} className="grid gap-5">
      <GameBanner game={game} eyebrow={t`Host a game`} />
      <WebGlNotice game={game.id} />
      <div className="grid items-start gap-5 lg:grid-cols-[24rem_1fr]">
        <Section title={t`Players`}>
          <div className="grid gap-4">
            <SeatPickers
              game={game}
              seating={seating}
              seats={choices}
              ownSeat={ownSeat}
              onChange={setSeats}
            />
            {seats.includes("open") ? (
              <Switch label={t`I am playing too`} value={playing} onChange={setPlaying} />
            ) : (
              <Notice>
                <Trans>No seat is open, so you will watch, with everything shown.</Trans>
              </Notice>
            )}
            {ownSeat >= 0 && <NameField value={name} onChange={setName} />}
          </div>
        </Section>
        <Section title={t`Settings`}>
          <Suspense fallback={<Loading />}>
            <GameSettings
              game={game}
              values={{ ...defaultsOf(game.settings_schema), ...changed }}
              onChange={(more) => setChanged((before) => ({ ...before, ...more }))}
              disabled={false}
            />
          </Suspense>
          <div className="mt-5 grid gap-x-6 gap-y-4 border-t pt-4 sm:grid-cols-2">
            <ClockPicker value={clock} onChange={setClock} />
            <Field
              label={t`Seed`}
              hint={t`The same seed deals the same match. Every player is told that you chose one.`}
            >
              {(control) => (
                <input
                  {...control}
                  className="input"
                  type="number"
                  min={0}
                  max={Number.MAX_SAFE_INTEGER}
                  placeholder={t`Fresh and secret`}
                  autoComplete="off"
                  value={seed}
                  onChange={(event) => setSeed(event.target.value)}
                />
              )}
            </Field>
          </div>
        </Section>
      </div>
      <div className="card sticky bottom-3 z-10 flex flex-wrap items-center justify-end gap-3 p-3 shadow-float short:bottom-1 short:p-1">
        {busy && <SlowStartNotice />}
        {error ? (
          <Notice tone="bad" className="flex-1 basis-64">
            {error}
          </Notice>
        ) : (
          <p className="flex-1 px-2 text-muted max-sm:hidden">
            <Trans>
              Next you get a code and a link to share. Settings can still change in the lobby.
            </Trans>
          </p>
        )}
        <Button
          type="submit"
          variant="primary"
          size="lg"
          icon={ArrowRight}
          busy={busy}
          className="max-sm:flex-1"
        >
          <Trans>Create room</Trans>
        </Button>
      </div>
    </form>
  );
}

interface SeatPickersProps {
  game: GameInfo;
  seating: Seating | undefined;
  seats: PlayerChoice[];
  ownSeat: number;
  onChange(seats: PlayerChoice[]): void;
}

function SeatPickers({ game, seating, seats, ownSeat, onChange }: SeatPickersProps) {
  const advice = seating && seatCountAdvice(seating, seats.length);
  return (
    <div className="grid gap-2">
      <SeatNote game={game.id} />
      {[...seats.entries()].map(([seat, choice]) => (
        <div key={seat} className="flex items-start gap-2">
          <PlayerMark player={choice.player} empty={choice.player === "open" && seat !== ownSeat} />
          <span className="min-w-15 shrink-0 whitespace-nowrap font-semibold text-sm leading-10">
            {seat === ownSeat ? t`You` : seatLabel(seat)}
          </span>
          <div className="min-w-0 flex-1">
            <PlayerPicker
              game={game}
              seat={seat}
              value={choice}
              onChange={(chosen) => onChange(seats.map((old, at) => (at === seat ? chosen : old)))}
            />
            <ChoiceSummary of={choice.model} brief />
          </div>
          {seating && seats.length > seating.least && (
            <IconButton
              icon={X}
              label={removeSeatLabel(seat + 1)}
              onClick={() => {
                blockRepeatTap();
                onChange(seats.filter((_, at) => at !== seat));
              }}
            />
          )}
        </div>
      ))}
      {advice && <Notice tone="warn">{advice}</Notice>}
      {seating && seats.length < seating.most && (
        <Button icon={Plus} onClick={() => onChange([...seats, { player: "open" }])}>
          <Trans>Add a seat</Trans>
        </Button>
      )}
      {seats.every(({ player }, seat) => player !== "open" || seat === ownSeat) &&
        seats.some(({ player }) => isBot(player)) && <FriendHint />}
      {game.seats.elastic && (
        <p className="text-muted text-sm">
          <Trans>Seats that stay empty are left out at the start.</Trans>
        </p>
      )}
    </div>
  );
}
