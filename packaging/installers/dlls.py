"""Reads Windows programs on any system, to find a DLL that they import and a player wouldn't have."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import pefile

SUFFIXES = (".dll", ".pyd", ".exe")
# In every Windows 10 and 11. Visual C++'s runtime is not: it is there only if another program brought it.
_WINDOWS = """
    advapi32 authz avrt bcrypt bcryptprimitives comctl32 comdlg32 crypt32 d2d1 d3d9 d3d11 d3d12 dbghelp
    dnsapi dwmapi dwrite dxgi gdi32 imm32 iphlpapi kernel32 mpr msvcrt ncrypt netapi32 ntdll ole32 oleaut32
    opengl32 pdh powrprof propsys psapi rpcrt4 secur32 setupapi shcore shell32 shlwapi ucrtbase
    uiautomationcore user32 userenv uxtheme version winhttp winmm ws2_32 wtsapi32
"""
_SYSTEM = re.compile(rf"({'|'.join(_WINDOWS.split())}|api-ms-win-[\w-]+)\.dll")
_VISUAL_CPP = re.compile(r"(msvcp|vcruntime)140(_\w+)?\.dll")


def imports(file: Path) -> dict[str, set[bytes]]:
    """Returns the functions that it takes from each DLL which isn't part of Windows."""
    with pefile.PE(str(file), fast_load=True) as program:
        program.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        return {
            name: {function.name for function in entry.imports if function.name}
            for entry in getattr(program, "DIRECTORY_ENTRY_IMPORT", ())
            if not _SYSTEM.fullmatch(name := entry.dll.decode().lower())
        }


def exports(file: Path) -> set[bytes]:
    with pefile.PE(str(file), fast_load=True) as program:
        program.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_EXPORT"]])
        return {function.name for function in program.DIRECTORY_ENTRY_EXPORT.symbols}


def faults(programs: Sequence[Path]) -> Iterator[str]:
    """Describes each import that these files, which are all that is shipped, can't satisfy.

    Several packages bring their own copy of Visual C++'s runtime, and Windows uses whichever is loaded
    first. So every copy must have every function that anyone takes from it.
    """
    names = {file.name.lower() for file in programs}
    runtimes = {file: exports(file) for file in programs if _VISUAL_CPP.fullmatch(file.name.lower())}
    for file in programs:
        for name, functions in imports(file).items():
            if name not in names:
                yield f"{file} imports {name}, which is neither shipped nor part of Windows"
            for copy, offered in runtimes.items():
                if copy.name.lower() == name and (missing := functions - offered):
                    yield f"{file} imports {min(missing).decode()}, which {copy} is too old to have"
