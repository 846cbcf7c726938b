import { Megaphone } from "lucide-react";
import type { FormEvent } from "react";
import { Badge, Button, Field, Notice, Segmented, toast } from "../../../shell";
import { money, whole } from "../format";
import type { CampaignView } from "../generated";
import { NationPicker } from "../parts/controls";
import { Ledger, NationName, Section, Signed } from "../parts/figures";
import { useMayAct, useOwn, useSession } from "../session";
import { nationName, peopleName, tables } from "../tables";
import { type UiState, useUi, useUiState } from "../uiState";

const STANCES = [
  { value: "praise", label: "Praise" },
  { value: "smear", label: "Smear" },
] as const;

export function Propaganda() {
  const mayAct = useMayAct();
  const campaigns = useOwn((view) => view.campaigns);
  return (
    <div className="grid gap-5 wide:grid-cols-2">
      {mayAct && <NewCampaign />}
      <Section title="Campaigns">
        {campaigns.length === 0 && (
          <p className="text-muted text-sm">
            None. The audience of a campaign sees a shift in opinion, but not who paid for it.
          </p>
        )}
        {campaigns.map((campaign) => (
          <Campaign key={`${campaign.audience} ${campaign.subject}`} campaign={campaign} />
        ))}
      </Section>
    </div>
  );
}

function purpose(
  seat: number,
  { audience, subject, stance }: Required<UiState["campaign"]>,
): string {
  const [who, whom] = [
    audience === seat ? "your people" : `the ${peopleName(audience)}`,
    subject === seat ? "you" : nationName(subject),
  ];
  if (audience === subject)
    return stance === "praise" ? `Calms ${who}.` : `Stirs unrest among ${who}, which cuts output.`;
  return stance === "praise"
    ? `Makes a war on ${whom} unpopular with ${who}.`
    : `Prepares ${who} for a war on ${whom}.`;
}

function NewCampaign() {
  const session = useSession();
  const ui = useUi();
  const seat = useOwn((view) => view.seat);
  const living = useOwn((view) => view.nations).flatMap(({ nation, alive }) =>
    alive ? nation : [],
  );
  const draft = useUiState((state) => state.campaign);
  const campaign = {
    audience: seat,
    subject: seat,
    stance: "praise" as const,
    budget: 100,
    ...draft,
  };
  const change = (changed: UiState["campaign"]) => ui.set({ campaign: { ...draft, ...changed } });
  const fallen = [campaign.audience, campaign.subject].find((nation) => !living.includes(nation));
  const running = useOwn((view) => view.campaigns).some(
    ({ audience, subject, budget }) =>
      audience === campaign.audience && subject === campaign.subject && budget > 0,
  );
  const income = useOwn((view) => view.treasury.output);
  const { least, most } = tables.limits.campaign_budget;

  async function start(event: FormEvent) {
    event.preventDefault();
    if ((await session.call("start_campaign", campaign)) === undefined) return;
    const done = running ? "The campaign has been changed" : "The campaign has begun";
    toast(`${done}, at ${money(campaign.budget)} a day.`, "good");
  }
  return (
    <Section title="New campaign">
      <form onSubmit={start} className="grid grid-cols-2 gap-3">
        <NationPicker
          label="Audience"
          nations={living}
          name={peopleName}
          value={campaign.audience}
          onChange={(audience) => change({ audience: audience ?? seat })}
        />
        <NationPicker
          label="Subject"
          nations={living}
          value={campaign.subject}
          onChange={(subject) => change({ subject: subject ?? seat })}
        />
        <Segmented
          label="Message"
          options={STANCES}
          value={campaign.stance}
          onChange={(stance) => change({ stance })}
        />
        <Field label="Millions a day" hint={`From ${whole(least)} to ${whole(most)}.`}>
          {(props) => (
            <input
              {...props}
              type="number"
              required
              min={least}
              max={most}
              className="input"
              value={campaign.budget || ""}
              onChange={({ target }) => change({ budget: Number(target.value) })}
            />
          )}
        </Field>
        <p className="col-span-2 text-muted text-sm">
          {fallen === undefined
            ? `${purpose(seat, campaign)} Each million does less than the last, and broadcast towers strengthen it.`
            : `${nationName(fallen)} has fallen. Choose another nation.`}
          {campaign.budget > income && (
            <b className="block text-warn">
              That is more than the {money(income)} a day that you earn.
            </b>
          )}
        </p>
        <Button
          type="submit"
          variant="primary"
          icon={Megaphone}
          disabled={fallen !== undefined}
          className="col-span-2"
        >
          {running ? "Change campaign" : "Start campaign"}
        </Button>
      </form>
    </Section>
  );
}

function Campaign({
  campaign: { audience, subject, stance, budget, shift, heading_for: goal, funded = 100 },
}: {
  campaign: CampaignView;
}) {
  const session = useSession();
  const mayAct = useMayAct();
  return (
    <article className="grid gap-2 rounded-xl border bg-raised p-3 text-sm">
      <div className="flex items-center justify-between gap-2">
        <p>
          {stance === "praise" ? "Praising" : "Smearing"} <NationName nation={subject} /> to the{" "}
          <b>{peopleName(audience)}</b>
        </p>
        {budget === 0 ? (
          <Badge>Fading</Badge>
        ) : (
          mayAct && (
            <Button size="sm" onClick={() => session.call("stop_campaign", { audience, subject })}>
              Stop
            </Button>
          )
        )}
      </div>
      <Ledger
        lines={[
          ["A day", money(budget)],
          ["Shift so far", <Signed key="shift" value={shift} />],
          ["Heading for", <Signed key="goal" value={goal} />],
        ]}
      />
      {budget > 0 && funded < 100 && (
        <Notice tone="warn">
          You can keep paying only {funded}% of this budget, and it is heading for what that buys.
        </Notice>
      )}
    </article>
  );
}
