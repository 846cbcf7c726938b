/** What the roster route replies. */

export interface Roster {
  names: string[];
  notes: string[];
  columns: string[];
  column: number;
}
