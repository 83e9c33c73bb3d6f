import re
from itertools import groupby
from pathlib import Path

from qgis.core import QgsProcessingParameterDefinition


def test_every_algorithm_and_parameter_has_help(provider):
    for algorithm in provider.algorithms():
        parameters = algorithm.parameterDefinitions()
        example = algorithm.shortHelpString().split(f"mapassay:{algorithm.name()} -- ")[1]
        assert set(re.findall(r"([A-Z_]+)=", example)) <= {parameter.name() for parameter in parameters}
        assert all(parameter.help() and parameter.description() for parameter in parameters)


def test_only_a_few_parameters_show_by_default(provider):
    for algorithm in provider.algorithms():
        shown = [
            parameter
            for parameter in algorithm.parameterDefinitions()
            if not parameter.isDestination()
            and not parameter.flags() & QgsProcessingParameterDefinition.Flag.FlagAdvanced
        ]
        assert len(shown) <= 6, algorithm.name()


def test_advanced_parameters_are_grouped_by_their_labels(provider):
    for algorithm in provider.algorithms():
        advanced = [
            parameter.description().partition(": ")
            for parameter in algorithm.parameterDefinitions()
            if parameter.flags() & QgsProcessingParameterDefinition.Flag.FlagAdvanced
        ]
        assert [topic for topic, _, label in advanced if not label] == []
        runs = [topic for topic, _ in groupby(topic for topic, _, _ in advanced)]
        assert len(runs) == len(set(runs)), (algorithm.name(), runs)


def test_the_reference_in_the_docs_is_current(provider):
    from mapassay.docs.write_reference import REFERENCE, reference

    assert REFERENCE.read_text(encoding="utf-8") == reference(), "run: make docs"


def test_every_command_in_the_manual_names_real_parameters(provider):
    """`qgis_process` passes over a misspelt parameter in silence."""
    root = Path(__file__).parents[2]
    manual = "\n".join(
        page.read_text(encoding="utf-8") for page in [root / "README.md", *root.glob("docs/*.md")]
    )
    commands = re.findall(r"qgis_process run mapassay:(\w+) (.*)", manual.replace("\\\n", ""))
    assert len(commands) > len(provider.algorithms())
    for name, arguments in commands:
        declared = {parameter.name() for parameter in provider.algorithm(name).parameterDefinitions()}
        assert set(re.findall(r" ([A-Z_]+)=", arguments)) <= declared, arguments
