"""Programs that some tests need and `npm test` does not install."""

import os
import shutil

import pytest


def missing(name):
    """`.ci/run` installs them all, and sets the variable so that none is ever skipped there."""
    stop = pytest.fail if os.environ.get("BEATCHANCE_ALL_BROWSERS") else pytest.skip
    stop(f"{name} is not installed")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])
