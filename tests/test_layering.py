"""Imports point one way, and each outside library stays where it belongs."""

import ast
import collections
import importlib.util
from dataclasses import dataclass

from support.source import ROOT, plugin_modules

GROUPS = ["design", "reference", "accuracy", "noisy_labels", "probability"]
SUBJECTS = [f"core.{group}" for group in GROUPS]
# From the top down. Layers on one line do not import each other; "core" is its top-level modules.
LAYERS = [
    ["plugin"],
    ["start"],
    ["labelling", "resources.demo"],
    ["algorithms.provider", "algorithms.toolbox_models"],
    [f"algorithms.{group}" for group in GROUPS],
    ["algorithms"],
    ["algorithms.bridge"],
    ["core.api"],
    SUBJECTS,
    ["core.sample"],
    ["core.report"],
    ["core.tables"],
    ["core.geodata"],
    ["core.survey"],
    ["core"],
]
DEPTH = {layer: depth for depth, line in enumerate(LAYERS) for layer in line}
MODULES = plugin_modules()
MOST_FILES_IN_A_FOLDER = 25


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
    return within(module.name, *(f"algorithms.{group}" for group in GROUPS)) and any(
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


def test_foundations_import_no_subject_and_subjects_not_each_other():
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


def is_report(name):
    return name.startswith("core.") and any(part.startswith("report") for part in name.split("."))


def test_reports_neither_read_files_nor_estimate():
    """They may use the records that jobs return, but not the code that fills them."""
    workers = ("core.geodata", "core.tables.files", "core.survey")
    records = ("core.geodata.counting.class_areas", "core.geodata.thresholds.ZONES", "core.survey.estimate")
    assert [
        found
        for found in INTERNAL
        if is_report(found.importer)
        and (within(found.target, *workers) or {"job", "estimators"} & set(found.target.split(".")))
        and not within(found.target, *records)
    ] == []


def test_no_folder_is_a_pile():
    files = [*(module.path for module in MODULES), *ROOT.glob("tests/**/*.py")]
    sizes = collections.Counter(path.parent for path in files)
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES_IN_A_FOLDER} == {}


def test_no_two_public_classes_share_a_name():
    names = collections.Counter(
        node.name
        for module in MODULES
        if within(module.name, "core")
        for node in module.tree.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []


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
