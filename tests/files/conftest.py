import pytest

from tests.files.kinds import Stages


@pytest.fixture(scope="session")
def stages(tmp_path_factory):
    return Stages(tmp_path_factory.mktemp("stages"))


@pytest.fixture
def stage(stages, sample):
    stages[sample].reset()
    return stages[sample]
