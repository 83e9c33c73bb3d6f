"""Algorithms as the dialogs run them: prepared and finished on the main thread, with the work on another."""

import gc
import threading

import numpy as np
import pytest
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QEventLoop, QThreadPool, QTimer

from support.geodata import read_layer, write_raster
from support.jobs import JOBS, job, write_scene
from support.problems import codes, problems_in


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_scene(tmp_path_factory.mktemp("scene"))


@pytest.fixture
def context(provider):
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    yield context
    context.temporaryLayerStore().removeAllMapLayers()
    QgsProject.instance().removeAllMapLayers()
    gc.collect()


def in_background(algorithm, parameters, context):
    """The results, or None if it failed, and the log."""
    feedback, loop, ends = QgsProcessingFeedback(), QEventLoop(), []
    task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, feedback)
    task.executed.connect(lambda ok, results: (ends.append(results if ok else None), loop.quit()))
    QTimer(loop, timeout=loop.quit).start(60_000)
    QgsApplication.taskManager().addTask(task)
    loop.exec()
    return ends[0], feedback.textLog()


def end_idle_threads():
    """What a pool does by itself after half a minute."""
    manager = QgsApplication.taskManager()
    pool = manager.threadPool() if hasattr(manager, "threadPool") else QThreadPool.globalInstance()
    assert pool.waitForDone(10_000)


def watched(kind, strays):
    """A kind of layer that notes each method which our code calls from another thread."""

    class Watched(kind):
        def __getattribute__(self, name):
            if threading.current_thread() is not threading.main_thread() and not name.startswith("_"):
                strays.append(name)
            return super().__getattribute__(name)

    return Watched


@pytest.mark.parametrize("name", JOBS)
def test_every_algorithm_leaves_the_projects_layers_to_the_main_thread(
    run, provider, files, context, tmp_path, name
):
    strays = []

    def loaded(value):
        if isinstance(value, list):
            return list(map(loaded, value))
        # The matrix is a file parameter, which takes no layer.
        if (
            name == "assessmatrix"
            or value not in files.values()
            or not value.endswith((".tif", ".gpkg", ".csv"))
        ):
            return value
        kind = watched(QgsRasterLayer if value.endswith(".tif") else QgsVectorLayer, strays)
        return context.project().addMapLayer(kind(value, "input")).id()

    algorithm = provider.algorithm(name)
    output = tmp_path / f"output.{algorithm.parameterDefinition('OUTPUT').defaultFileExtension()}"
    parameters = job(name, files, **({"SEED": 1} if algorithm.parameterDefinition("SEED") else {}))
    expected = run(name, **parameters).outputs
    parameters = {key: loaded(value) for key, value in parameters.items()}
    parameters["OUTPUT"] = QgsProcessingOutputLayerDefinition(str(output), context.project())
    results, log = in_background(algorithm, parameters, context)
    assert results, log
    assert strays == []
    assert [results[key] for key in algorithm.NUMBERS] == [expected[key] for key in algorithm.NUMBERS]
    assert output.is_file()
    assert context.layerToLoadOnCompletionDetails(results["OUTPUT"]).postProcessor() is not None


@pytest.mark.parametrize(("output", "code"), [("map", "output_collision"), ("labels", "holds_labels")])
def test_a_failed_task_says_why_and_loads_nothing(provider, files, context, tmp_path, output, code):
    (tmp_path / "labels.csv").write_text("plot,reference\n1,2\n")
    path = files["map"] if output == "map" else str(tmp_path / "labels.csv")
    parameters = {"MAP": files["map"], "OUTPUT": QgsProcessingOutputLayerDefinition(path, context.project())}
    results, log = in_background(provider.algorithm("drawsample"), parameters, context)
    assert results is None
    assert code in codes(problems_in(log))
    assert "Traceback" not in log
    assert not context.layersToLoadOnCompletion()


def as_model(name, parameters):
    child = QgsProcessingModelChildAlgorithm(f"mapassay:{name}")
    child.setChildId(name)
    for key, value in parameters.items():
        child.addParameterSources(key, [QgsProcessingModelChildParameterSource.fromStaticValue(value)])
    output = QgsProcessingModelOutput("result")
    output.setChildId(name)
    output.setChildOutputName("OUTPUT")
    child.setModelOutputs({"result": output})
    model = QgsProcessingModelAlgorithm("model", "tests")
    model.addChildAlgorithm(child)
    model.updateDestinationParameters()
    return model, {model.destinationParameterDefinitions()[0].name(): parameters["OUTPUT"]}


@pytest.mark.parametrize(("meridian", "route"), list(enumerate(["memory", "file", "model"], start=11)))
def test_a_crs_with_no_code_outlives_the_thread_of_the_task(provider, context, tmp_path, meridian, route):
    # Each case has a CRS that QGIS has not met before.
    sinusoidal = f"+proj=sinu +lon_0={meridian} +R=6371007.181 +units=m"
    wkt = QgsCoordinateReferenceSystem.fromProj(sinusoidal).toWkt()
    grid = (-6_000_000, 250, 0, -1_300_000, 0, -250)
    path = str(
        write_raster(tmp_path / "map.tif", np.arange(400, dtype=np.uint8).reshape(20, 20) % 2, grid, wkt)
    )

    def made(name, **parameters):
        if route == "model":
            results, log = in_background(*as_model(name, parameters), context)
        else:
            results, log = in_background(provider.algorithm(name), parameters, context)
        assert results, log
        return QgsProcessingUtils.mapLayerFromString(results.get("OUTPUT", parameters["OUTPUT"]), context)

    output = "memory:" if route == "memory" else str(tmp_path / "sample.gpkg")
    sample = made("drawsample", MAP=path, SIZE=20, OUTPUT=output)
    form = made("referenceform", SAMPLE=sample, MAP=path, OUTPUT=str(tmp_path / "form.gpkg"))
    end_idle_threads()
    for layer in (sample, form):
        assert f"+proj=sinu +lon_0={meridian} " in layer.crs().toProj()
        assert "Sinusoidal" in layer.crs().toWkt()
    assert len(read_layer(tmp_path / "form.gpkg")) == 20
