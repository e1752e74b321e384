"""The build hook that puts the built site in the wheel, so that installing it needs no Node."""

import subprocess
import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = tempfile.TemporaryDirectory()
        # An editable install builds from its sources when asked, as a clone does.
        if version != "editable":
            build = [sys.executable, "-m", "parchis", "build", self._folder.name]
            subprocess.run(build, cwd=self.root, check=True)
            build_data["force_include"][self._folder.name] = "parchis/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
