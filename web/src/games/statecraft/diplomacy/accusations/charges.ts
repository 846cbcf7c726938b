import type { Accusation } from "../../generated";
import { nationName, tables } from "../../tables";

export const chargeWords = ({ charge, victim }: Pick<Accusation, "charge" | "victim">) =>
  `${tables.diplomacy.charges[charge]} ${nationName(victim)}`;
