"""Fitted arrays on disk. Never a pickle: loading a model runs no code, and needs no scikit-learn."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yomiai.core.text import Refusal

Weights = dict[str, NDArray[Any]]


def save_weights(path: Path, weights: Mapping[str, NDArray[Any]]) -> None:
    """Writes arrays as an .npz file. Equal arrays give equal bytes; an interruption leaves the old file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    with zipfile.ZipFile(draft, "w") as archive:
        for name, array in sorted(weights.items()):
            buffer = io.BytesIO()
            np.save(buffer, array, allow_pickle=False)
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), buffer.getvalue(), zipfile.ZIP_DEFLATED)
    draft.replace(path)


def load_weights(path: Path, names: Iterable[str]) -> Weights:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return {name: archive[name] for name in names}
    except FileNotFoundError:
        raise Refusal("refuse.model_missing", path=str(path)) from None
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise Refusal("refuse.model_damaged", path=str(path)) from None
