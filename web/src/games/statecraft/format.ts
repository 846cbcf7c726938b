/** Formats numbers and times. Time is in hours, money in millions and people in thousands. */

const DAY = 24;
const plain = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const fine = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export const whole = (value: number) => plain.format(value);
export const amount = (value: number) => (Math.abs(value) < 1000 ? fine : compact).format(value);
export const money = (millions: number) => `${whole(millions)}M`;
export const people = (thousands: number) => compact.format(thousands * 1000);
export const signed = (value: number, say = amount) =>
  `${value < 0 ? "−" : "+"}${say(Math.abs(value))}`;
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

export const dayOf = (hour: number) => Math.floor(hour / DAY) + 1;
export const timeOfDay = (hour: number) => `${String(Math.floor(hour % DAY)).padStart(2, "0")}:00`;
export const date = (hour: number) => `Day ${dayOf(hour)}, ${timeOfDay(hour)}`;

export function span(hours: number): string {
  const total = Math.max(0, Math.ceil(hours));
  const [days, rest] = [Math.floor(total / DAY), total % DAY];
  if (days > 0 && rest === 0) return `${days} d`;
  return days < 2 ? `${total} h` : `${days} d ${rest} h`;
}

/** Whole days, until few enough are left for the hours to matter. */
export const roughSpan = (hours: number) =>
  span(hours < 2 * DAY ? hours : Math.floor(hours / DAY) * DAY);
