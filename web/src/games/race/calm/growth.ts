/** How right answers become flowers. */

const MOST_PLANTS = 50;

/** With a goal of more answers than the garden has room for, a flower takes several to grow. */
export function plantsFor(goal: number): number {
  return Math.min(goal, MOST_PLANTS);
}

/** The flowers that have grown. A fraction is the one that is still growing. */
export function flowersGrown(answers: number, goal: number): number {
  return (Math.min(answers, goal) * plantsFor(goal)) / goal;
}
