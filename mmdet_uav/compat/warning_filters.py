"""Hides the warnings about upstream's code that a user can do nothing about."""

import warnings


def patch() -> None:
    # Two mmdet docstrings contain invalid escape sequences, reported when they are first compiled.
    # `module` is matched against the file path before Python 3.15, and the dotted name from then.
    warnings.filterwarnings("ignore", category=SyntaxWarning, module=r"(.*[/\\])?mmdet[/\\.]")
    # Python 3.14's default start method is no longer the `fork` that `env_cfg` selects.
    warnings.filterwarnings("ignore", r"Multi-processing start method `fork` .* `forkserver`")
