# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

from typing import Any, final

class CompileError(RuntimeError):
    """The program is wrong, or the device cannot be opened or cannot run it."""

class RunError(RuntimeError):
    """A check in the program failed, or the device did."""

@final
class Function:
    def __call__(self, *inputs: Any, out: Any = None) -> Any:
        """Returns None, the one result, or a tuple of several."""

    @property
    def device(self) -> str: ...
    @property
    def inputs(self) -> list[str]:
        """Each type, as in `f32[s0,3]`."""

    @property
    def results(self) -> list[str]: ...
    @property
    def source(self) -> str:
        """The kernels, in the device's language."""

    @property
    def schedule(self) -> str:
        """Each kernel's steps, as lines of a tuning file."""

def compile(
    contents: bytes,
    name: str,
    device: str,
    constants: dict[int, Any],
    target: str,
    entry: str,
    schedule: str,
    tuning: str,
    tf32: bool,
    precise: bool,
    demote_f64: bool,
    /,
) -> Function: ...
def run_tool(arguments: list[str], /) -> int: ...
