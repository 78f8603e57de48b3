"""PyInstaller's recipe. `python tools/build_executable.py` runs it, and packs the result."""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF

sys.path.insert(0, str(Path(CONF["specpath"], "tools")))
import executable_parts as parts

UNUSED = [
    # pygame imports these whenever they are there, and their start-up hooks are slow.
    *("numpy", "pkg_resources", "setuptools", "distutils"),
    *("pygame.sndarray", "pygame.surfarray", "pygame.camera", "pygame.midi", "pygame.examples"),
    # Babel and msgspec use these only if they happen to be installed.
    *("attr", "attrs", "jinja2", "pytz", "typing_extensions"),
    # There is no network, and hashlib has its own SHA-256 and BLAKE2, so OpenSSL can go.
    *("ssl", "_ssl", "_hashlib", "http", "ftplib", "xmlrpc", "urllib.request"),
    *("asyncio", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "compression.zstd", "_zstd"),
    *("curses", "doctest", "pdb", "pydoc", "readline", "sqlite3", "tkinter", "unittest"),
]
# These run at every start, to mend source look-ups and module listings that the game never makes.
UNUSED_HOOKS = ("pyi_rth_inspect", "pyi_rth_pkgutil")
# Only a helper process needs this one, so it becomes a module that `game.cli` imports there.
DEFERRED_HOOK = "pyi_rth_multiprocessing"
# Every Linux has these, and its graphics drivers fail against a copy older than its own.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so")

work = Path(CONF["workpath"])
licences = work / "licences"
shutil.rmtree(licences, ignore_errors=True)
parts.write_licences(licences)

analysis = Analysis(
    [str(parts.ROOT / "game" / "__main__.py")],
    pathex=[str(parts.ROOT)],
    hiddenimports=parts.game_modules(),
    datas=[*parts.game_data(), (str(licences), "licences")],
    excludes=UNUSED,
)
binaries = [each for each in analysis.binaries if not each[0].startswith(SYSTEM_LIBRARIES)]
scripts = [each for each in analysis.scripts if each[0] not in (*UNUSED_HOOKS, DEFERRED_HOOK)]
(hook_file,) = (file for name, file, _ in analysis.scripts if name == DEFERRED_HOOK)
modules = PYZ(analysis.pure, [(DEFERRED_HOOK, hook_file, "PYMODULE")])


def program(name: str, **options: object) -> EXE:
    return EXE(modules, scripts, exclude_binaries=True, name=name, upx=False, **options)


def folder(*programs: EXE) -> COLLECT:
    return COLLECT(*programs, binaries, analysis.datas, name="Cybertable", upx=False)


if sys.platform == "win32":
    (work / "icon.ico").write_bytes(parts.windows_icon())
    (work / "version.txt").write_text(parts.windows_version(), encoding="utf-8")
    resources = {
        "icon": str(work / "icon.ico"),
        "version": str(work / "version.txt"),
        "manifest": (parts.ROOT / "tools" / "windows.manifest").read_text(encoding="utf-8"),
    }
    folder(
        program("Cybertable", console=False, **resources),
        program("cybertable-console", console=True, **resources),
    )
elif sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    (work / "icon.icns").write_bytes(parts.macos_icon())
    BUNDLE(
        folder(program("Cybertable", console=False)),
        name="Cybertable.app",
        icon=str(work / "icon.icns"),
        bundle_identifier="org.cybertable.Cybertable",
        version=parts.VERSION,
        info_plist={
            "CFBundleVersion": parts.VERSION,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
        },
    )
else:
    folder(program("cybertable"))
