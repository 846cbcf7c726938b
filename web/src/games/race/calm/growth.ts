/** How right answers become flowers. */

const MOST_PLANTS = 50;

/**
 * The number of plants. If the goal is larger than that, each flower takes several answers to grow.
 */
export function plantsFor(goal: number): number {
  return Math.min(goal, MOST_PLANTS);
}

/** How many flowers have grown. The fractional part is the flower that is still growing. */
export function flowersGrown(answers: number, goal: number): number {
  return (Math.min(answers, goal) * plantsFor(goal)) / goal;
}
