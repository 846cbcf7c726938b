import { expect, test } from "vitest";
import { readSum, solvedSumText, sumText } from "./sums";

test.each([
  [[7, 10], "7 + ? = 10", "7 + 3 = 10"],
  [[15, 8, "-"], "15 − ? = 8", "15 − 7 = 8"],
  [[7, 56, "×"], "7 × ? = 56", "7 × 8 = 56"],
  [[56, 7, "÷"], "56 ÷ ? = 7", "56 ÷ 8 = 7"],
])("the row %j is asked as %s and solved as %s", (row, asked, solved) => {
  expect(sumText(readSum(row))).toBe(asked);
  expect(solvedSumText(readSum(row))).toBe(solved);
});
