"""A cancel is heeded wherever in a job it comes, and leaves nothing."""

import itertools
import threading

import pytest
from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from support.jobs import JOBS, job, write_scene
from support.problems import codes, problems_in


class CancelsAt(QgsProcessingFeedback):
    """Cancels when it is asked for the given time."""

    def __init__(self, question):
        super().__init__()
        self.question, self.asked, self._counter = question, 0, itertools.count(1)

    def isCanceled(self):  # noqa: N802
        self.asked = next(self._counter)
        return self.asked >= self.question


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_scene(tmp_path_factory.mktemp("scene"))


@pytest.mark.parametrize("name", JOBS)
def test_a_cancel_at_any_stage_leaves_no_file_and_no_thread(provider, files, tmp_path, name):
    algorithm = provider.algorithm(name)

    def finishes(feedback):
        outputs = {
            output.name(): str(tmp_path / "new" / f"{output.name()}.{output.defaultFileExtension()}")
            for output in algorithm.destinationParameterDefinitions()
            if output.name() not in ("OUTPUT_DOMAINS", "OUTPUT_REGIONS", "OUTPUT_FOLDER")
        }
        return algorithm.create().run(job(name, files, **outputs), QgsProcessingContext(), feedback)[1]

    # How often a job asks depends on how long it waits for its threads, so go on until it outruns the cancel.
    feedback, threads = CancelsAt(1), threading.active_count()
    while not finishes(feedback):
        assert "cancelled" in codes(problems_in(feedback.textLog()))
        assert not list(tmp_path.iterdir())
        assert threading.active_count() <= threads  # one of an earlier test may end
        feedback = CancelsAt(feedback.question + 1 + feedback.question // 3)
    assert 1 < feedback.asked < feedback.question
