import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def shared_cache(tmp_path_factory):
    """Fixtures that outlast a test must stay out of the user's cache too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITGEN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in an empty folder, with no saved printer settings or cache, and with crashes left to show."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KITGEN_CONFIG_DIR", str(tmp_path / "settings"))
    monkeypatch.setenv("KITGEN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setenv("KITGEN_DEBUG", "1")
