"""Gives `MLflowVisBackend` a default store that current MLflow accepts.

Upstream's default is a file store, which MLflow 3.19 refuses. The replacement is the SQLite file
in the working directory that `mlflow ui` opens.
"""

from functools import wraps
from typing import Any

from mmengine.visualization import MLflowVisBackend

DEFAULT_TRACKING_URI = "sqlite:///mlflow.db"


def patch() -> None:
    initialize = MLflowVisBackend.__init__

    @wraps(initialize)
    def initialize_with_default_uri(self: Any, *args: Any, **kwargs: Any) -> None:
        initialize(self, *args, **kwargs)
        self._tracking_uri = self._tracking_uri or DEFAULT_TRACKING_URI

    MLflowVisBackend.__init__ = initialize_with_default_uri
