"""The plugin's own modules as syntax trees, for tests of the rules that all of them follow."""

import ast
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Module:
    path: Path
    """Relative to the repository root."""
    tree: ast.Module

    @property
    def name(self):
        """The dotted name below the package: `core.survey` for `core/survey/__init__.py`."""
        return ".".join(part for part in self.path.with_suffix("").parts if part != "__init__")


def plugin_modules():
    packages = ("algorithms", "core", "labelling", "start")
    paths = [*ROOT.glob("*.py"), *(path for package in packages for path in ROOT.glob(f"{package}/**/*.py"))]
    return [Module(path.relative_to(ROOT), ast.parse(path.read_bytes(), str(path))) for path in sorted(paths)]
