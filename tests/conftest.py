import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def shared_cache(tmp_path_factory):
    """Fixtures that outlast a test must stay out of the user's cache and settings too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITGEN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("KITGEN_CONFIG_DIR", str(tmp_path_factory.mktemp("settings")))
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in an empty folder, with no saved printer settings or cache, and with crashes left to show."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KITGEN_CONFIG_DIR", str(tmp_path / "settings"))
    monkeypatch.setenv("KITGEN_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setenv("KITGEN_DEBUG", "1")


@pytest.fixture
def google(monkeypatch, tmp_path_factory):
    from tests.google import stand_in

    with stand_in(monkeypatch, tmp_path_factory.mktemp("google")) as server:
        yield server


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A user's folder, in place of the real one."""
    for name in ("Desktop", "Documents", "Downloads"):
        (tmp_path / "home" / name).mkdir(parents=True)
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "home"
