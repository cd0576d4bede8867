"""Builds the engine with CMake, and wraps what it installs as a wheel."""

import base64
import csv
import hashlib
import io
import os
import re
import shutil
import sys
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from collections.abc import Mapping
from pathlib import Path

from packer.cache import locked
from packer.programs import run, run_build
from packer.report import Failure, files_in, step

from .system import check_system, install_advice, library_list, uninstalled_packages

Settings = Mapping[str, str] | None

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION = re.findall(r"project\(Scrollwork VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
STEM = f"{PROJECT['name']}-{VERSION}"
PYTHON_TAG = f"cp{sys.version_info.major}{sys.version_info.minor}"
TAG = f"{PYTHON_TAG}-{PYTHON_TAG}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
MODULE_SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
SOURCE_PARTS = ("CMakeLists.txt CMakePresets.json README.md pyproject.toml cmake include python "
                "src templates tools").split()


def metadata() -> str:
    readme = (ROOT / PROJECT["readme"]).read_text(encoding="utf-8")
    return (f"Metadata-Version: 2.1\nName: {PROJECT['name']}\nVersion: {VERSION}\n"
            f"Summary: {PROJECT['description']}\nRequires-Python: {PROJECT['requires-python']}\n"
            f"Description-Content-Type: text/markdown\n\n{readme}")


def prepare_metadata_for_build_wheel(metadata_directory: str,
                                     config_settings: Settings = None) -> str:
    folder = Path(metadata_directory, f"{STEM}.dist-info")
    folder.mkdir(exist_ok=True)
    (folder / "METADATA").write_text(metadata(), encoding="utf-8")
    (folder / "WHEEL").write_text(
        f"Wheel-Version: 1.0\nGenerator: scrollwork\nRoot-Is-Purelib: false\nTag: {TAG}\n")
    (folder / "entry_points.txt").write_text("[console_scripts]\n" + "".join(
        f"{name} = {entry}\n" for name, entry in PROJECT["scripts"].items()))
    return folder.name


def cached_value(build: Path, name: str) -> str | None:
    cache = build / "CMakeCache.txt"
    text = cache.read_text(errors="surrogateescape") if cache.exists() else ""
    found = re.search(rf"^{name}:\w+=(.*)$", text, re.MULTILINE)
    return found[1] if found else None


def suits_this_python(interpreter: str | None) -> bool:
    """Whether a module that is built for that interpreter loads in the running one."""
    probe = ("import os, sysconfig as s; "
             "print(os.path.exists(s.get_path('include') + '/Python.h') and "
             "s.get_config_var('EXT_SUFFIX'))")
    return bool(interpreter and os.path.exists(interpreter)
                and run([interpreter, "-I", "-c", probe]).strip() == MODULE_SUFFIX)


def choose_build(settings: Settings) -> tuple[Path, list[str] | None]:
    """The build folder, and the options to set it up with; or None if it is ready.

    Where it can, it shares build/ with ./run and ./test, so that nothing is compiled twice.
    """
    if given := (settings or {}).get("build-dir") or os.environ.get("SCROLLWORK_BUILD_DIR"):
        if not suits_this_python(cached_value(Path(given), "Python3_EXECUTABLE")):
            raise Failure(f"{given}: this is no build folder of Scrollwork for {PYTHON_TAG}")
        return Path(given).resolve(), None
    # The base interpreter, since the environment that pip builds in does not last.
    own = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    for build, interpreter in ((ROOT / "build", "/usr/bin/python3"),
                               (ROOT / "build" / PYTHON_TAG, own)):
        home = cached_value(build, "CMAKE_HOME_DIRECTORY")
        if home is None or Path(home).resolve() != ROOT or not (build / "build.ninja").exists():
            if suits_this_python(interpreter):
                return build, [f"-DPython3_EXECUTABLE={interpreter}"]
        elif (cached_value(build, "SCROLLWORK_PYTHON") == "ON"
              and suits_this_python(cached_value(build, "Python3_EXECUTABLE"))):
            return build, None
    return build, [f"-DPython3_EXECUTABLE={own}"]


def install_engine(settings: Settings, prefix: Path) -> None:
    check_system(ROOT)
    build, options = choose_build(settings)
    with locked(build):
        try:
            if options is not None:
                step(f"Building Scrollwork in {build}. The first time takes a few minutes.")
                run(["cmake", "--fresh", "-S", ROOT, "-B", build, "--preset=release",
                     "-DSCROLLWORK_TESTS=OFF", "-DSCROLLWORK_WERROR=OFF", *options])
            run_build(["cmake", "--build", build, "--target", "installed_parts"])
        except Failure as failure:
            if packages := uninstalled_packages(ROOT):
                raise Failure(f"{failure}\nSystem libraries are missing; "
                              + install_advice(packages)) from None
            raise
        # Naming the component spares the install_manifest.txt of the user's own installation.
        run(["cmake", "--install", build, "--component", "Unspecified", "--strip", "--prefix",
             prefix], env={"DESTDIR": ""})


def write_wheel(tree: Path, to: Path) -> None:
    record = io.StringIO()
    rows = csv.writer(record, lineterminator="\n")
    with zipfile.ZipFile(to, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as wheel:
        for file in sorted(files_in(tree), key=lambda file: file.parent.suffix == ".dist-info"):
            name, data = file.relative_to(tree).as_posix(), file.read_bytes()
            wheel.write(file, name)
            key = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
            rows.writerow([name, f"sha256={key}", len(data)])
        rows.writerow([f"{STEM}.dist-info/RECORD", "", ""])
        wheel.writestr(f"{STEM}.dist-info/RECORD", record.getvalue())


def build_wheel(wheel_directory: str, config_settings: Settings = None,
                metadata_directory: str | None = None) -> str:
    """The wheel holds the package, and beside it the rest of an installation."""
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        prefix, package = tree / "scrollwork_engine", tree / "scrollwork"
        try:
            install_engine(config_settings, prefix)
        except Failure as failure:
            sys.exit(f"Scrollwork cannot be built: {failure}")
        (prefix / "lib/python3/dist-packages/scrollwork").rename(package)
        shutil.rmtree(prefix / "lib/python3")
        shutil.copyfile(Path(__file__).with_name("command.py"), prefix / "__init__.py")
        (package / "libraries.txt").write_text(
            library_list([package / f"_core{MODULE_SUFFIX}", prefix / "bin/scrollwork"]))
        prepare_metadata_for_build_wheel(scratch)
        wheel = Path(wheel_directory, f"{STEM}-{TAG}.whl")
        write_wheel(tree, wheel)
    return wheel.name


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    def without_caches(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
        return None if entry.name.endswith("__pycache__") else entry

    name = f"{STEM}.tar.gz"
    with tarfile.open(Path(sdist_directory, name), "w:gz") as archive:
        for part in SOURCE_PARTS:
            archive.add(ROOT / part, f"{STEM}/{part}", filter=without_caches)
        information = tarfile.TarInfo(f"{STEM}/PKG-INFO")
        information.size = len(text := metadata().encode())
        archive.addfile(information, io.BytesIO(text))
    return name
