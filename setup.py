"""Puts the configs inside the built package, where MMEngine looks for `mmdet_uav::` bases."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithConfigs(build_py):
    def run(self) -> None:
        super().run()
        if self.editable_mode:  # The checkout's own `.mim` links to `configs/`.
            return
        mim = Path(self.build_lib, "mmdet_uav", ".mim")
        shutil.rmtree(mim, ignore_errors=True)
        shutil.copytree("configs", mim / "configs")
        shutil.copy("model-index.yml", mim)


setup(cmdclass={"build_py": BuildWithConfigs})
