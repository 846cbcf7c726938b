/** Translated messages for the roster route's codes. The limits match docs/rosters.md. */
import { t } from "@lingui/core/macro";
import { registerRefusals } from "../../../../shell";
import type { Doubt, LeftOut } from "./protocol";

export const LEFT_OUT: Record<LeftOut, string> = {
  title: t`Above the list`,
  heading: t`Heading`,
  no_name: t`No name in this row`,
  not_a_child: t`Does not look like a child`,
  other_role: t`Not listed as a pupil`,
  repeated: t`Listed above already`,
  too_long: t`Too long for a name`,
};

export const DOUBTS: Record<Doubt, string> = {
  lost_letter: t`A letter seems to be lost.`,
  unlike_others: t`Unlike the other rows. Is this a child of the class?`,
  numbered: t`This name is listed twice. Are they two children?`,
};

registerRefusals({
  "invalid_roster.file_too_large": t`That file is over 2 MB. Copy the names and paste them here.`,
  "invalid_roster.too_much_text": t`That is over 256 KB of text. Keep only the names.`,
  "invalid_roster.too_many_rows": t`That has over 500 rows. Keep only this class's children.`,
  "invalid_roster.too_many_on_a_line": t`There are over 200 names on one line.`,
  "invalid_roster.not_a_table": t`That is not a text, CSV, .xlsx, .xls or .ods file. Copy the names and paste them here.`,
  "invalid_roster.open_quote": t`A quotation mark is never closed. Remove it, or add the second one.`,
  "invalid_roster.unreadable_workbook": t`That is not an .xlsx, .xls or .ods file, or it is damaged. Copy the names and paste them here.`,
  "invalid_roster.locked_workbook": t`That workbook has a password. Copy the names and paste them here.`,
  "invalid_roster.workbook_too_large": t`That workbook is too large, or has cells very far apart. Copy the names and paste them here.`,
  "invalid_roster.no_names": t`There are no names in that. Give each child a line.`,
  "invalid_roster.unknown_column": t`The file has no such column.`,
  "invalid_roster.unknown_sheet": t`The file has no such sheet.`,
  "invalid_roster.unknown_encoding": t`That is not a known text encoding.`,
});
