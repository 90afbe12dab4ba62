"""Makes the ETA in the log file account for a time budget."""

import math
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner


class BudgetEtaHook(Hook):
    """Caps `IterTimerHook`'s estimate, which counts every epoch, at the remaining time budget."""

    priority = 55  # After `IterTimerHook` sets the ETA, and before `LoggerHook` prints it.

    def after_train_iter(self, runner: Runner, **_: Any) -> None:
        loop, hub = runner.train_loop, runner.message_hub
        if getattr(loop, "budget", math.inf) < math.inf:
            hub.update_info(
                "eta", min(hub.get_info("eta", math.inf), max(loop.budget - loop.seconds, 0))
            )
