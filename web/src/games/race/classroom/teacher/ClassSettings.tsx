import { t } from "@lingui/core/macro";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import {
  Button,
  Field,
  Loading,
  Notice,
  request,
  Section,
  toast,
  useGameDetails,
} from "../../../../shell";
import { SettingsForm } from "../../lobby/SettingsForm";
import { EraseDialog } from "./EraseDialog";
import { forgetKey } from "./keys";
import { PrivateLink } from "./PrivateLink";
import { useTeaching } from "./teaching";

export function ClassSettings() {
  const { group, token, attempt } = useTeaching();
  const { data: game, error } = useGameDetails("race");
  const [, navigate] = useLocation();
  const [deleting, setDeleting] = useState(false);

  function retitle(title: string) {
    if (title && title !== group.title) attempt("configure", { title });
  }
  async function erase() {
    await request("/api/class/delete", { token, body: {} });
    forgetKey(token);
    navigate("/classes", { replace: true });
    toast(t`The class and all of its data are deleted.`, "good");
  }
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <Section title={t`The next heats`}>
        {error && <Notice tone="bad">{error.message}</Notice>}
        {!game && !error && <Loading />}
        {game && (
          <SettingsForm
            game={game}
            values={group.settings}
            onChange={(settings) => attempt("configure", { settings })}
            disabled={false}
            placesLabel={t`Children in a heat`}
          />
        )}
      </Section>
      <Section title={t`The class`}>
        <div className="grid grid-cols-1 gap-5">
          <Field label={t`Name of the class`}>
            {(props) => (
              <input
                {...props}
                className="input"
                maxLength={40}
                defaultValue={group.title}
                onBlur={(event) => retitle(event.target.value.trim())}
                onKeyDown={(event) =>
                  event.key === "Enter" && retitle(event.currentTarget.value.trim())
                }
              />
            )}
          </Field>
          <PrivateLink />
          <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
            {t`Delete the class`}
          </Button>
        </div>
      </Section>
      {deleting && (
        <EraseDialog
          title={t`Delete ${{ title: group.title }}?`}
          action={t`Delete everything`}
          erase={erase}
          onClose={() => setDeleting(false)}
        >
          {t`Every name, record, heat and replay is erased for good. To keep the figures, export the heat map first.`}
        </EraseDialog>
      )}
    </div>
  );
}
