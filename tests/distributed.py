"""Runs a script under `torchrun` on the loopback interface."""

import os
import subprocess
import sys


def run_two_processes(script):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    loopback = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo" if sys.platform == "linux" else "lo0"}
    subprocess.run(
        [*torchrun, *loopback, script], cwd=script.parent, env=environment, check=True, timeout=300
    )
