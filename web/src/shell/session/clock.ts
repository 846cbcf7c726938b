/** A small difference from the server's time is corrected gradually, over this many seconds. */
const BLEND_S = 1;

export interface GameClock {
  now(): number;
  set(time: number, speed: number): void;
}

/** Extrapolates game time between messages. Network jitter never makes it jump or run backwards. */
export function gameClock(): GameClock {
  let anchor = { real: 0, time: 0, speed: 0, error: 0 };

  function now(): number {
    const passed = (performance.now() - anchor.real) / 1000;
    return anchor.time + anchor.speed * passed + anchor.error * Math.max(0, 1 - passed / BLEND_S);
  }

  function set(time: number, speed: number): void {
    const error = now() - time;
    const small = Math.abs(error) < (speed * BLEND_S) / 2;
    anchor = { real: performance.now(), time, speed, error: small ? error : 0 };
  }

  return { now, set };
}
