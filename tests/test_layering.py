"""Imports point one way, and each outside library stays in its own layer."""

import ast
import importlib.util
from dataclasses import dataclass

from support.source import plugin_modules

# From the top down. Layers on one line do not import each other; "core" is its top-level modules.
LAYERS = [
    ["plugin"],
    ["labelling_panel"],
    ["algorithms"],
    ["algorithms.bridge"],
    ["core.api"],
    ["core.workflows"],
    ["core.geodata", "core.report"],
    ["core.results"],
    ["core.stats"],
    ["core"],
]
DEPTH = {layer: depth for depth, line in enumerate(LAYERS) for layer in line}
MODULES = plugin_modules()


@dataclass(frozen=True)
class Import:
    importer: str
    target: str
    line: int
    relative: bool
    at_module_level: bool


def within(name, *packages):
    return any(name == package or name.startswith(f"{package}.") for package in packages)


def layer_of(name):
    return max((layer for layer in DEPTH if within(name, layer)), key=len, default=None)


def import_targets(node, module):
    """`from a import b` counts as `a.b`, since `b` may be a module."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    package = ".".join(["mapassay", *module.path.parent.parts])
    source = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
    targets = [f"{source}.{alias.name}" for alias in node.names]
    return [target.removeprefix("mapassay.") for target in targets] if node.level else targets


def imports_in(module):
    functions = [node for node in ast.walk(module.tree) if isinstance(node, ast.FunctionDef)]
    deferred = {node for function in functions for node in ast.walk(function)}
    return [
        Import(module.name, target, node.lineno, bool(getattr(node, "level", 0)), node not in deferred)
        for node in ast.walk(module.tree)
        if isinstance(node, (ast.Import, ast.ImportFrom))
        for target in import_targets(node, module)
    ]


def defines_an_algorithm(module):
    in_toolbox_group = layer_of(module.name) == "algorithms" and len(module.path.parts) > 2
    return in_toolbox_group and any(
        isinstance(node, ast.ClassDef) and any("Algorithm" in ast.unparse(base) for base in node.bases)
        for node in module.tree.body
    )


IMPORTS = [found for module in MODULES for found in imports_in(module)]
INTERNAL = [found for found in IMPORTS if found.relative]
EXTERNAL = [found for found in IMPORTS if not found.relative]


def points_down(found):
    importer, target = layer_of(found.importer), layer_of(found.target)
    return importer == target or DEPTH.get(importer, -1) < DEPTH.get(target, -1)


def test_every_module_is_in_a_layer():
    strays = [module.name for module in MODULES if module.name and layer_of(module.name) is None]
    unlisted_packages = [
        module.name for module in MODULES if layer_of(module.name) == "core" and len(module.path.parts) > 2
    ]
    assert strays + unlisted_packages == []


def test_imports_point_down():
    assert INTERNAL
    assert [found for found in INTERNAL if not points_down(found)] == []


def test_no_algorithm_imports_another():
    algorithms = [module.name for module in MODULES if defines_an_algorithm(module)]
    assert algorithms
    assert [i for i in INTERNAL if i.importer in algorithms and within(i.target, *algorithms)] == []


def test_core_needs_no_qgis():
    desktop = ("qgis", "processing", "PyQt5", "PyQt6", "sip")
    assert [i for i in EXTERNAL if within(i.importer, "core") and within(i.target, *desktop)] == []


def test_only_geodata_imports_osgeo():
    assert [i for i in EXTERNAL if within(i.target, "osgeo") and not within(i.importer, "core.geodata")] == []


def test_package_imports_are_relative():
    assert [found for found in EXTERNAL if within(found.target, "mapassay", *DEPTH)] == []


def test_scipy_is_imported_only_when_needed():
    assert [found for found in EXTERNAL if within(found.target, "scipy") and found.at_module_level] == []


def test_the_root_imports_nothing_until_qgis_asks():
    assert [found for found in IMPORTS if found.importer == "" and found.at_module_level] == []


def test_no_assignment_inside_a_subscript():
    """Python 3.9 rejects `a[b := c]`, and neither ruff nor a later Python says so."""
    found = [
        f"{module.path}:{node.lineno}"
        for module in plugin_modules()
        for node in ast.walk(module.tree)
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.NamedExpr)
    ]
    assert found == []
