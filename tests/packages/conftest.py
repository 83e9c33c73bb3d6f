import subprocess

import pytest

from support.source import ROOT


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """The last commit, in a folder whose name is no Python identifier."""
    folder = tmp_path_factory.mktemp("source") / "my copy-1.0"
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder
