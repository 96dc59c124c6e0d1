"""The file of saved samples: a compressed .npz with their four arrays and `format_version`."""

import os
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.typing import NDArray

from ._arrays import ACTION_COUNT, OBSERVATION_SHAPE
from ._files import replacing
from ._messages import bad_input, path_text

Arrays = dict[str, NDArray[Any]]

_VERSION = 1

# Each array's type, and its shape for one position.
LAYOUT: dict[str, tuple[str, tuple[int, ...]]] = {
    "observations": ("int8", OBSERVATION_SHAPE),
    "masks": ("bool", (ACTION_COUNT,)),
    "values": ("int8", ()),
    "move_values": ("int8", (ACTION_COUNT,)),
}


def save_arrays(path: str | os.PathLike[str], arrays: Arrays) -> None:
    _check_layout(path_text(path), arrays)  # Otherwise the file could not be loaded.
    contents: dict[str, Any] = {"format_version": _VERSION, **arrays}
    with replacing(path) as file:  # Given a name instead of a file, NumPy would add ".npz" to it.
        np.savez_compressed(file, **contents)


def load_arrays(path: str | os.PathLike[str]) -> Arrays:
    shown = path_text(path)
    with Path(path).open("rb") as file:
        version = _read_array(shown, file, "format_version").tolist()
        if version != _VERSION:
            raise bad_input(
                "unknown_samples_version", path=shown, version=f"{version!r:.80}", known=_VERSION
            )
        arrays = {name: _read_array(shown, file, name) for name in LAYOUT}
    _check_layout(shown, arrays)
    return arrays


def _read_array(shown: str, file: BinaryIO, name: str) -> NDArray[Any]:
    try:
        with ZipFile(file) as archive, archive.open(f"{name}.npy") as member:
            array = np.lib.format.read_array(member, allow_pickle=False)
            # The checksum is tested only at the member's end, which np.load() need not reach.
            if member.read(1):
                raise BadZipFile(f"{name} is too long")
            return array
    except KeyError:
        raise bad_input("foreign_samples_file", path=shown, name=name) from None
    except MemoryError:
        raise
    except Exception as error:  # zipfile, zlib and NumPy raise many kinds for damaged bytes.
        raise bad_input("damaged_samples_file", path=shown, reason=error) from error


def _check_layout(shown: str, arrays: Arrays) -> None:
    count = np.size(arrays["values"])
    for name, (kind, row_shape) in LAYOUT.items():
        array, shape = np.asarray(arrays[name]), (count, *row_shape)
        if array.dtype != kind or array.shape != shape:
            found = f"{array.dtype} with {array.shape}"
            raise bad_input(
                "bad_samples_array", path=shown, name=name, type=kind, shape=shape, text=found
            )
