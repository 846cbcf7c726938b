/** Translations of the speech bubbles and station names, which the server sends in English. */
import { t } from "@lingui/core/macro";

const BUBBLES: Record<string, string> = {
  "Zoom zoom!": t({ message: "Zoom zoom!", context: "robot's speech bubble" }),
  "Race with me!": t({ message: "Race with me!", context: "robot's speech bubble" }),
  "I love this wind!": t({ message: "I love this wind!", context: "robot's speech bubble" }),
  "Wow, you're quick!": t({ message: "Wow, you're quick!", context: "robot's speech bubble" }),
  "Wait for me!": t({ message: "Wait for me!", context: "robot's speech bubble" }),
  "What a zoomer!": t({ message: "What a zoomer!", context: "robot's speech bubble" }),
  "Beep beep!": t({ message: "Beep beep!", context: "robot's speech bubble" }),
  "Whoosh! Come on!": t({ message: "Whoosh! Come on!", context: "robot's speech bubble" }),
  "Your turn next!": t({ message: "Your turn next!", context: "robot's speech bubble" }),
  "Hello again!": t({ message: "Hello again!", context: "robot's speech bubble" }),
  "Let's zoom together!": t({ message: "Let's zoom together!", context: "robot's speech bubble" }),
  "One step at a time.": t({ message: "One step at a time.", context: "robot's speech bubble" }),
  "Tick, tock, on we go.": t({
    message: "Tick, tock, on we go.",
    context: "robot's speech bubble",
  }),
  "You can do it.": t({ message: "You can do it.", context: "robot's speech bubble" }),
  "Good thinking!": t({ message: "Good thinking!", context: "robot's speech bubble" }),
  "You know your numbers!": t({
    message: "You know your numbers!",
    context: "robot's speech bubble",
  }),
  "Nicely done.": t({ message: "Nicely done.", context: "robot's speech bubble" }),
  "Pardon me!": t({ message: "Pardon me!", context: "robot's speech bubble" }),
  "Side by side!": t({ message: "Side by side!", context: "robot's speech bubble" }),
  "Keep going, friend.": t({ message: "Keep going, friend.", context: "robot's speech bubble" }),
  "Nice to see you!": t({ message: "Nice to see you!", context: "robot's speech bubble" }),
  "Take your time.": t({ message: "Take your time.", context: "robot's speech bubble" }),
  "Am I in front? Wow!": t({ message: "Am I in front? Wow!", context: "robot's speech bubble" }),
  "Wheee!": t({ message: "Wheee!", context: "robot's speech bubble" }),
  "Boing boing!": t({ message: "Boing boing!", context: "robot's speech bubble" }),
  "Ooh, a butterfly!": t({ message: "Ooh, a butterfly!", context: "robot's speech bubble" }),
  "You're a star!": t({ message: "You're a star!", context: "robot's speech bubble" }),
  "My wheels are dizzy!": t({ message: "My wheels are dizzy!", context: "robot's speech bubble" }),
  "Wibble wobble!": t({ message: "Wibble wobble!", context: "robot's speech bubble" }),
  "Oops, coming through!": t({
    message: "Oops, coming through!",
    context: "robot's speech bubble",
  }),
  "Follow my bubbles!": t({ message: "Follow my bubbles!", context: "robot's speech bubble" }),
  "Round and round!": t({ message: "Round and round!", context: "robot's speech bubble" }),
  "Peekaboo!": t({ message: "Peekaboo!", context: "robot's speech bubble" }),
};

const STATIONS: Record<string, string> = {
  "Apple Hill": t({ message: "Apple Hill", context: "short station name" }),
  "Bell Bridge": t({ message: "Bell Bridge", context: "short station name" }),
  Clover: t({ message: "Clover", context: "short station name" }),
  "Duck Pond": t({ message: "Duck Pond", context: "short station name" }),
  "Elm Park": t({ message: "Elm Park", context: "short station name" }),
  "Fox Hollow": t({ message: "Fox Hollow", context: "short station name" }),
  "Gull Bay": t({ message: "Gull Bay", context: "short station name" }),
  "Honey Farm": t({ message: "Honey Farm", context: "short station name" }),
  "Ivy Lane": t({ message: "Ivy Lane", context: "short station name" }),
  "Jam Town": t({ message: "Jam Town", context: "short station name" }),
  "Kite Field": t({ message: "Kite Field", context: "short station name" }),
  "Lily Lake": t({ message: "Lily Lake", context: "short station name" }),
  Maple: t({ message: "Maple", context: "short station name" }),
  "Nut Wood": t({ message: "Nut Wood", context: "short station name" }),
  "Owl Rock": t({ message: "Owl Rock", context: "short station name" }),
  "Plum End": t({ message: "Plum End", context: "short station name" }),
  Rainbow: t({ message: "Rainbow", context: "short station name" }),
  "Sunny Side": t({ message: "Sunny Side", context: "short station name" }),
  Tulip: t({ message: "Tulip", context: "short station name" }),
  Windmill: t({ message: "Windmill", context: "short station name" }),
};

export function bubbleText(english: string): string {
  return BUBBLES[english] ?? english;
}

export function stationName(english: string): string {
  return STATIONS[english] ?? english;
}
