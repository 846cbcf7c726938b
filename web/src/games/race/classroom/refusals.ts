/** Translations of the class routes' error codes. */
import { t } from "@lingui/core/macro";
import { registerRefusals } from "../../../shell/server/refusals";

registerRefusals({
  class_changed: t`The class changed just now. Look, and start again.`,
  class_full: t`A class holds at most 40 children.`,
  class_unreadable: t`This class is damaged, or from a newer Fogline. It was left untouched.`,
  door_shut: t`The door is shut. Ask your teacher to open it.`,
  heat_too_old: t`That heat is too old to change: its single answers are no longer kept.`,
  invalid_card: t`This card does not work any more. Ask your teacher for a new one.`,
  name_taken: t`Somebody has that name already. Add a letter of the last name.`,
  nobody_waiting: t`No child is waiting for a race.`,
  still_racing: t`That race is still running. Stop it, or let it finish.`,
  unknown_child: t`That child is not in the class any more.`,
  unknown_heat: t`The class has no such heat.`,
});
