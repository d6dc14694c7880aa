"""Time, which a recorded run may skip instead of waiting through."""

import time
from dataclasses import dataclass


@dataclass
class Clock:
    simulated: bool = False
    skipped: float = 0.0

    def now(self) -> float:
        return time.monotonic() + self.skipped

    def sleep(self, seconds: float) -> None:
        if self.simulated:
            self.skipped += seconds
        else:
            time.sleep(seconds)
