"""Builds the root's package without the dependencies that its `train` extra names."""

import tomllib
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

ROOT = Path(__file__).resolve().parents[2]
WHOLE = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


class Metadata(MetadataHookInterface):
    def update(self, metadata):
        metadata.update({field: WHOLE["project"][field] for field in metadata["dynamic"]})
        training = metadata["optional-dependencies"]["train"]
        metadata["dependencies"] = [each for each in metadata["dependencies"] if each not in training]


class Packages(BuildHookInterface):
    def initialize(self, version, build_data):
        packages = [ROOT / path for path in WHOLE["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]]
        build_data["force_include"] |= {str(package): package.name for package in packages}
