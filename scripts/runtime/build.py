"""Rebuilds fewest/engine/runtime from pinned downloads: `python scripts/runtime/build.py`.

It needs pip, npm and Node.js. Python files become bytecode, which Pyodide starts from in a third
of the time, and what no page imports is left out.
"""

import hashlib
import io
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from fnmatch import fnmatch
from pathlib import Path

import brotli

HERE = Path(__file__).parent
RUNTIME = HERE.parents[1] / "fewest" / "engine" / "runtime"

PYODIDE = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")

UNUSED_IN_PYTHON = """
    _aix* _android* _apple* _ios* _osx* _py_abc* _pydatetime* _pydecimal* _pyio* _pyrepl/* bdb*
    cProfile* compileall* concurrent/interpreters/* configparser* ctypes/macholib/* dbm/* doctest*
    email/mime/* encodings/* ftplib* imaplib* logging/config* logging/handlers* mailbox*
    modulefinder* multiprocessing/* optparse* pdb* pickletools* plistlib* poplib* profile* pstats*
    pyclbr* pydoc* smtplib* sqlite3/* tabnanny* tarfile* tomllib/* trace.py unittest/* wave*
    wsgiref/* xml/* xmlrpc/* zipapp*
"""
UNUSED_IN_WHEELS = """
    *.pyi *.pxd *.c *.h *.a *.typed */tests/* *_tests.cpython* *-linux-gnu.so *.data/* */RECORD
    */METADATA */WHEEL *.dist-info/entry_points.txt babel/locale-data/* babel/messages/*
    numpy/_core/include/* numpy/_core/lib/* numpy/_pyinstaller/* numpy/f2py/* numpy/fft/*
    numpy/linalg/lapack_lite* numpy/polynomial/* numpy/random/* numpy/testing/*
    werkzeug/debug/*
"""
USED_ALL_THE_SAME = """
    encodings/__init__* encodings/aliases* encodings/ascii* encodings/cp437* encodings/idna*
    encodings/latin_1* encodings/punycode* encodings/*unicode_escape* encodings/utf_*
    xml/__init__* xml/sax/* babel/locale-data/root.dat babel/locale-data/en.dat
    babel/locale-data/zh.dat babel/locale-data/zh_Hans.dat babel/locale-data/LICENSE*
"""


def matches(name: str, patterns: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns.split())


def download_pyodide(folder: Path) -> Path:
    subprocess.run(["npm", "pack", "--silent", f"pyodide@{PYODIDE}"], cwd=folder, check=True)
    archive = folder / f"pyodide-{PYODIDE}.tgz"
    if hashlib.sha256(archive.read_bytes()).hexdigest() != PYODIDE_SHA256:
        sys.exit(f"{archive.name} does not have the pinned hash.")
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
    return folder / "package"


def download_wheels(folder: Path) -> list[Path]:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes"]
    command += ["--only-binary=:all:", "--python-version=3.14", f"--dest={folder}"]
    command += [f"--platform={platform}" for platform in PLATFORMS]
    subprocess.run([*command, "--requirement", HERE / "wheels.txt"], check=True)
    return sorted(folder.glob("*.whl"))


def unpack(archive: Path, folder: Path, unused: str) -> None:
    with zipfile.ZipFile(archive) as files:
        names = files.namelist()
        kept = [one for one in names if matches(one, USED_ALL_THE_SAME) or not matches(one, unused)]
        files.extractall(folder, kept)


def move_licences(folder: Path) -> str:
    texts = [
        f"==> {file.relative_to(folder).as_posix()} <==\n\n{file.read_text('utf-8')}"
        for file in sorted(folder.rglob("*LICEN[CS]E*"))
    ]
    for notes in folder.glob("*.dist-info"):
        shutil.rmtree(notes)
    return "\n".join(texts)


def zipped(folder: Path) -> bytes:
    """Not deflated: Brotli does better on the whole, and Python then has nothing to inflate."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as files:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            files.writestr(zipfile.ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes())
    return packed.getvalue()


def build(scratch: Path) -> None:
    pyodide, python, wheels = download_pyodide(scratch), scratch / "all/python", scratch / "all/lib"
    unpack(pyodide / "python_stdlib.zip", python, UNUSED_IN_PYTHON)
    for wheel in download_wheels(scratch):
        unpack(wheel, wheels, UNUSED_IN_WHEELS)
    (RUNTIME / "libraries-LICENSE").write_text(move_licences(wheels), "utf-8")
    subprocess.run(["node", HERE / "compile.mjs", pyodide, scratch / "all"], check=True)
    files = {name: (pyodide / name).read_bytes() for name in PYODIDE_FILES}
    files |= {"python_stdlib.zip": zipped(python), "libraries.zip": zipped(wheels)}
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
    for name, content in files.items():
        size = (RUNTIME / f"{name}.br").write_bytes(brotli.compress(content, lgwin=24))
        print(f"{name}: {size:,} bytes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch))
