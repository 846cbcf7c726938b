/** Sums in words, for reading aloud and for screen readers. */
import { t } from "@lingui/core/macro";
import { answerTo, type Sum } from "../sums";

export function questionInWords({ number, target, op = "+" }: Sum): string {
  switch (op) {
    case "+":
      return t({
        message: `${number} and what make ${target}?`,
        comment: "Spoken to a young child for 7 + ? = 10. Use words, and no signs.",
      });
    case "-":
      return t({
        message: `${number} take away what leaves ${target}?`,
        comment: "Spoken to a young child for 15 − ? = 8. Use words, and no signs.",
      });
    case "×":
      return t({
        message: `${number} times what makes ${target}?`,
        comment: "Spoken to a young child for 7 × ? = 56. Use words, and no signs.",
      });
    case "÷":
      return t({
        message: `${number} divided by what is ${target}?`,
        comment: "Spoken to a young child for 56 ÷ ? = 7. Use words, and no signs.",
      });
  }
}

export function solutionInWords(sum: Sum): string {
  const { number, target, op = "+" } = sum;
  const answer = answerTo(sum);
  switch (op) {
    case "+":
      return t({
        message: `${number} and ${answer} make ${target}.`,
        comment: "Spoken for 7 + 3 = 10. Drop the full stop if it would make an ordinal number.",
      });
    case "-":
      return t({
        message: `${number} take away ${answer} leaves ${target}.`,
        comment: "Spoken for 15 − 7 = 8. Drop the full stop if it would make an ordinal number.",
      });
    case "×":
      return t({
        message: `${number} times ${answer} makes ${target}.`,
        comment: "Spoken for 7 × 8 = 56. Drop the full stop if it would make an ordinal number.",
      });
    case "÷":
      return t({
        message: `${number} divided by ${answer} is ${target}.`,
        comment: "Spoken for 56 ÷ 8 = 7. Drop the full stop if it would make an ordinal number.",
      });
  }
}
