import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { listed, type Outcome } from "../../../shell";
import { TeamBar, teamTotal } from "../hud/Leaderboard";
import { type RaceView, useView, wasStopped } from "../session";
import { CalmResults } from "./CalmResults";
import { Podium } from "./Podium";
import { Standings } from "./Standings";
import { ToPractise } from "./ToPractise";

function Headline({ view }: { view: RaceView }) {
  const { course, ranks, racers, seat } = view;
  if (course.team_goal !== null) {
    return teamTotal(view) >= course.team_goal - 1e-6 ? t`The team did it!` : t`Good teamwork!`;
  }
  const winners = racers.filter((_, each) => ranks[each] === 1).map(({ name }) => name);
  const names = listed(winners);
  if (winners.length > 1)
    return t({ message: `${names} win together!`, comment: "Two to four names." });
  if (seat !== undefined && ranks[seat] === 1) return t`You win!`;
  const name = winners[0];
  return (
    <Trans>
      <bdi>{name}</bdi> wins!
    </Trans>
  );
}

export function Results({ outcome }: { outcome: Outcome }) {
  const view = useView();
  const { style, team_goal, highest_answer } = view.course;
  if (style === "calm") return <CalmResults />;
  // Nobody has won a race that was cut short, so it has no podium and no medals.
  const stopped = wasStopped(outcome);
  return (
    <div className="grid gap-2">
      <p className="race-pop break-words text-center font-black text-3xl">
        {stopped ? t`The race was stopped` : <Headline view={view} />}
      </p>
      {stopped ? (
        <p className="text-center font-semibold text-muted">{t`This is how far everybody got.`}</p>
      ) : (
        <Podium view={view} />
      )}
      {team_goal !== null && <TeamBar goal={team_goal} />}
      <Standings view={view} medals={!stopped} />
      <ToPractise
        facts={view.to_practise}
        title={highest_answer ? t`Facts to practise` : t`Pairs to practise`}
      />
    </div>
  );
}
