# RUN: %python %s %t
"""Passes arrays through a copying kernel, in every form that NumPy writes."""

import subprocess
import sys
from pathlib import Path

import numpy as np
from elementwise import DTYPES

SOURCE, RESULT = Path(sys.argv[1] + ".in.npy"), Path(sys.argv[1] + ".out.npy")


def copy(type, shape):
    """The kernel's gate is off, so its buffer is a result that equals the input."""
    buffer = f"memref<{''.join(f'{extent}x' for extent in shape)}{type}>"
    origin = ", ".join("0" for _ in shape)
    program = f"""uop.kernel @keep(%data: {buffer}, %x: {type}, %on: i1) {{
      uop.store %x, %data[{origin}] if %on : {buffer}
    }}"""
    RESULT.unlink(missing_ok=True)
    command = ["uop-run", "-", f"--input={SOURCE}", "--input=0", "--input=false"]
    command.append(f"--output={RESULT}")
    return subprocess.run(command, input=program, text=True, capture_output=True)


def save(array, version=None):
    with SOURCE.open("wb") as file:
        np.lib.format.write_array(file, array, version)


def check(type, array, version=None):
    save(array, version)
    process = copy(type, array.shape)
    assert process.returncode == 0, process.stderr
    result = np.load(RESULT)
    assert result.shape == array.shape
    assert result.tobytes() == array.astype(DTYPES[type]).tobytes(), (type, array)


def refuse(message):
    process = copy("f32", (2, 3))
    assert process.returncode == 1 and not RESULT.exists()
    assert message in process.stderr and str(SOURCE) in process.stderr, process.stderr


numbers = np.arange(24).reshape(2, 3, 4)
for type, dtype in DTYPES.items():
    check(type, numbers.astype(dtype))
for version in ((1, 0), (2, 0), (3, 0)):
    check("f32", numbers.astype("f4"), version)
check("f64", np.asfortranarray(numbers.astype(">f8")))
check("i16", numbers.astype(">u2"))
for shape in ((), (5,), (2, 0, 4)):
    check("f32", np.ones(shape, "f4"))

# To NumPy, any byte but 0 is true.
save(np.array([0, 1, 2, 255], "u1").view("?"))
assert copy("i1", [4]).returncode == 0
assert list(np.load(RESULT).view("u1")) == [0, 1, 1, 1]

save(np.ones((3, 2), "f4"))
refuse("expected f32[2,3], but the file holds '<f4' of shape [3,2]")
save(np.ones((2, 3), "i4"))
refuse("holds '<i4'")
save(np.ones((2, 3), [("a", "f2"), ("b", "f2")]))
refuse("does not describe an array of numbers")
save(np.ones((2, 3), "f4"))
whole = SOURCE.read_bytes()
for length, message in (
    (0, "not a .npy file"),
    (7, "the header is cut off"),
    (40, "the header is cut off"),
    (len(whole) - 1, "the data are cut off after 23 of 24 bytes"),
):
    SOURCE.write_bytes(whole[:length])
    refuse(message)
SOURCE.write_bytes(whole[:6] + b"\x09" + whole[7:])
refuse("unknown .npy version 9")
SOURCE.unlink()
refuse("No such file")
