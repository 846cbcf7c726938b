/** The arithmetic of a question, which is always `number op ? = target`, and how it is written. */

/** The server leaves the operation out for addition, as replays of earlier releases do. */
export type Op = "+" | "-" | "×" | "÷";

export interface Sum {
  number: number;
  target: number;
  op?: Op;
}

export function answerTo({ number, target, op = "+" }: Sum): number {
  switch (op) {
    case "+":
      return target - number;
    case "-":
      return number - target;
    case "×":
      return target / number;
    case "÷":
      return number / target;
  }
}

/** The sign to print. The server's hyphen becomes a true minus sign. */
export function opSign(op: Op = "+"): string {
  return op === "-" ? "−" : op;
}

/** "7 × ? = 56", or with another `gap`. Show it inside `dir="ltr"`, or Arabic will reverse it. */
export function sumText({ number, target, op }: Sum, gap: string | number = "?"): string {
  return `${number} ${opSign(op)} ${gap} = ${target}`;
}

/** "7 × 8 = 56". */
export function solvedSumText(sum: Sum): string {
  return sumText(sum, answerTo(sum));
}

/** Reads `[number, target]` or `[number, target, op]`, as views list their facts. */
export function readSum([number, target, op]: readonly (number | string)[]): Sum {
  return { number: Number(number), target: Number(target), op: op as Op | undefined };
}
