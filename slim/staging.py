"""A build backend that runs setuptools in a temporary folder, on this folder's files and the checkout's package.

An sdist cannot hold files from above its project, and a symlink may not survive a checkout on Windows.
"""

import shutil
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from setuptools import build_meta

HERE = Path(__file__).resolve().parent
SHARED = HERE if (HERE / "PKG-INFO").exists() else HERE.parent  # an sdist carries its own copy


def _staged(build: Callable[..., str]) -> Callable[..., str]:
    def hook(output: str, config_settings: Any = None, metadata_directory: str | None = None) -> str:
        output = str(Path(output).resolve())
        with TemporaryDirectory() as stage, chdir(stage):
            shutil.copytree(SHARED / "qc_nb", "qc_nb", ignore=shutil.ignore_patterns("__pycache__", "assets"))
            for name in ("settings.ini", "LICENSE"):
                shutil.copyfile(SHARED / name, name)
            for name in ("pyproject.toml", "setup.py", "staging.py", "MANIFEST.in", "README.md"):
                shutil.copyfile(HERE / name, name)
            return build(output, config_settings)

    return hook


build_wheel, build_sdist = _staged(build_meta.build_wheel), _staged(build_meta.build_sdist)
