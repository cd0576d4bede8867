"""pip, with no index. Each way of installing wraps the libraries that are built already."""

import csv
import sys
import tarfile
import zipfile

import pytest

import wheel_builder
from outside import BUILD, ROOT, attempt, demo_stats, succeed, unpack
from wheel_builder.system import LIBRARIES

REUSE = {"SCROLLWORK_BUILD_DIR": BUILD}
OFFLINE = ("--no-index", "--no-cache-dir", "--disable-pip-version-check")


@pytest.fixture(scope="module")
def pip(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pip")
    succeed(sys.executable, "-m", "venv", folder)
    return folder / "bin/pip"


@pytest.fixture(scope="module")
def wheel(pip, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    succeed(pip, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT, env=REUSE)
    [file] = folder.iterdir()
    return file


def install(pip, folder, source, **options):
    """Returns the bin/ of a new environment that holds nothing else."""
    succeed(sys.executable, "-m", "venv", "--without-pip", folder)
    succeed(pip, "--python", folder / "bin/python", "install", *OFFLINE, source, **options)
    return folder / "bin"


@pytest.fixture(scope="module")
def from_wheel(pip, wheel, tmp_path_factory):
    return install(pip, tmp_path_factory.mktemp("venv"), wheel)


def assert_is_installed(programs):
    found = succeed(programs / "python", "-c", "import scrollwork; print(scrollwork.__file__)")
    assert found.stdout.startswith(str(programs.parent))
    assert succeed(programs / "scrollwork", "--version").stdout.startswith("scrollwork 0.")


def test_pip_installs_the_checkout_from_its_own_build_folder(pip, tmp_path):
    assert_is_installed(install(pip, tmp_path, ".", cwd=ROOT,
                                env={} if BUILD == ROOT / "build" else REUSE))


def test_pip_installs_from_a_git_url(pip, repository, tmp_path):
    assert_is_installed(install(pip, tmp_path, f"git+{repository}", env=REUSE))


def test_a_wheel_starts_plays_and_packs_a_game(from_wheel, tmp_path):
    assert_is_installed(from_wheel)
    succeed(from_wheel / "scrollwork", "new", "hops", cwd=tmp_path)
    played = demo_stats(from_wheel / "python", tmp_path / "hops/main.py")
    again = demo_stats(from_wheel / "scrollwork", "play", tmp_path / "hops")
    assert again["hash"] == played["hash"]
    succeed(from_wheel / "scrollwork", "pack", "hops", "--target=linux", "-o", "out", cwd=tmp_path)
    folder = unpack(tmp_path / "out/hops-linux.tar.gz", tmp_path / "unpacked")
    assert demo_stats(folder / "hops")["hash"] == played["hash"]


def test_a_wheel_has_its_stubs_and_records_every_file(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
        [record] = (name for name in names if name.endswith(".dist-info/RECORD"))
        assert {row[0] for row in csv.reader(archive.read(record).decode().splitlines())} == names
    stubs = {str(file.relative_to(ROOT / "python")) for file in ROOT.glob("python/**/*.pyi")}
    assert stubs and stubs | {"scrollwork/py.typed"} <= names


def test_a_library_that_cannot_be_loaded_is_named_by_the_import_and_the_command(from_wheel,
                                                                                tmp_path):
    for name in ("libSDL2-2.0.so.0", "libpugixml.so.1"):
        (tmp_path / name).write_bytes(b"")
    for command in (["python", "-c", "import scrollwork"], ["scrollwork", "--version"]):
        result = attempt(from_wheel / command[0], *command[1:], env={"LD_LIBRARY_PATH": tmp_path})
        assert result.returncode == 1
        assert "cannot be loaded: libSDL2-2.0.so.0, libpugixml.so.1" in result.stderr


def test_all_libraries_that_a_build_lacks_are_named_at_once(pip, tmp_path):
    result = attempt(pip, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT,
                     env={"PKG_CONFIG_LIBDIR": tmp_path, "PKG_CONFIG_PATH": ""})
    assert result.returncode != 0
    [advice] = (line for line in result.stderr.splitlines() if "sudo apt-get install" in line)
    assert {"libsdl2-dev", "libpugixml-dev", "libvorbis-dev"} <= set(advice.split())


def test_the_packages_that_it_advises_are_those_of_the_project():
    assert set(LIBRARIES.values()) <= set((ROOT / "tools/packages/run.txt").read_text().split())


def test_a_source_distribution_can_be_set_up(tmp_path):
    with tarfile.open(tmp_path / wheel_builder.build_sdist(str(tmp_path))) as archive:
        archive.extractall(tmp_path / "source")
    [source] = (tmp_path / "source").iterdir()
    assert "Name: scrollwork" in (source / "PKG-INFO").read_text()
    succeed("cmake", "--preset=release", "-DSCROLLWORK_TESTS=OFF", cwd=source)
    assert "/_core." in succeed("ninja", "-C", source / "build", "-t", "commands",
                                "installed_parts").stdout
