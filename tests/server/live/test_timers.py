import asyncio
import time
from functools import partial

from fogline.server.timers import Timer, TimerWheel


def test_a_timer_fires_once_for_its_last_setting_and_not_at_all_once_cancelled():
    settings = {
        "sooner": (0.2, 0.1),
        "later": (0.05, 0.15),
        "overdue": (0.1, -1),
        "put off": (-1, 0.1),
        "cancelled": (0.1,),
    }

    async def run():
        wheel, fired, done, now = TimerWheel(), [], asyncio.Event(), time.monotonic()

        def fire(name, due):
            fired.append((name, time.monotonic() >= due))

        for name, delays in settings.items():
            timer = Timer(wheel)
            for delay in delays:
                timer.set(now + delay, partial(fire, name, now + delay))
        timer.cancel()
        Timer(wheel).set(now + 0.3, done.set)
        await done.wait()
        return fired

    fired = asyncio.run(asyncio.wait_for(run(), 60))
    assert sorted(fired) == [(name, True) for name in ("later", "overdue", "put off", "sooner")]
