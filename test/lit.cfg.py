# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Configures lit. `config` is lit's, and lit.site.cfg.py has filled it in."""

import ctypes
import os
import shlex
import shutil
import subprocess

import lit.formats


def find_cuda_generation():
    """Returns the major compute capability of the first GPU, if there is one."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return None
    major, minor = ctypes.c_int(0), ctypes.c_int(0)
    if driver.cuInit(0) == 0:
        driver.cuDeviceComputeCapability(ctypes.byref(major), ctypes.byref(minor), 0)
    return major.value


def find_modules(*names):
    """Returns those that the tests' Python has."""
    code = f"import importlib.util as u; print(*filter(u.find_spec, {names}))"
    return subprocess.check_output([config.python, "-c", code], text=True).split()


# `-Dpython=PATH` runs the tests in another environment of the same version.
config.python = lit_config.params.get("python", config.python)

config.name = "uopc"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".mlir", ".py", ".test"]
config.excludes = ["Inputs", "lit.cfg.py"]
config.test_source_root = os.path.join(config.uop_source_dir, "test")
config.test_exec_root = os.path.join(config.uop_binary_dir, "test")

config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.uop_binary_dir, "bin"),
        os.path.join(config.llvm_dir, "bin"),
        os.path.dirname(config.python),
        config.environment["PATH"],
    ]
)
config.environment["PYTHONPATH"] = os.pathsep.join(
    [
        os.path.join(config.test_source_root, "Inputs"),
        os.path.join(config.uop_binary_dir, "python"),
    ]
)
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root, "cache")
# Open MPI may run as root, with more ranks than cores, on this machine alone.
config.environment |= {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_hwloc_base_binding_policy": "none",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_oob_tcp_if_include": "lo",
}
if "CUDA_VISIBLE_DEVICES" in os.environ:
    config.environment["CUDA_VISIBLE_DEVICES"] = os.environ["CUDA_VISIBLE_DEVICES"]

if "OCL_ICD_VENDORS" in os.environ:
    config.environment["OCL_ICD_VENDORS"] = os.environ["OCL_ICD_VENDORS"]

emulator = os.path.join(config.test_source_root, "Inputs", "Emulator")
emulated_path = os.pathsep.join([emulator, config.environment["PATH"]])

config.substitutions += [
    # What follows calls the emulator in the place of uop-run.
    ("%emulated", f"env PATH={shlex.quote(emulated_path)}"),
    ("%matrix-rows", "%python %uop_source_dir/test/Inputs/matrix_rows.py"),
    ("%emulator", os.path.join(emulator, "uop-run")),
    (
        "%bench",
        "%python %uop_source_dir/utils/bench --uop-run=%uop_binary_dir/bin/uop-run",
    ),
    (
        "%capi-cc",
        "clang -std=c11 -Wall -Werror -I%uop_source_dir/include"
        " -L%uop_binary_dir/lib -Wl,-rpath,%uop_binary_dir/lib -lUOpC",
    ),
    ("%functions", "%uop_source_dir/test/Inputs/functions.mlir"),
    ("%check-values", "%python %uop_source_dir/test/Inputs/check_values.py"),
    (
        "%simt-examples",
        " ".join(
            f"%uop_source_dir/docs/examples/{name}.mlir"
            for name in ("warp-reduction", "histogram", "scan", "breadth-first-search")
        ),
    ),
    # The ranks share this machine, and need no network.
    ("%llvm_dir", config.llvm_dir),
    ("%python", config.python),
    ("%uop_binary_dir", config.uop_binary_dir),
    ("%uop_source_dir", config.uop_source_dir),
]

if generation := find_cuda_generation():
    config.available_features.update({"cuda-gpu", f"cuda-sm{generation}0"})
# `-Dlong` adds what takes minutes or gigabytes.
if "long" in lit_config.params:
    config.available_features.add("long")
config.available_features.update(find_modules("jax", "torch", "torch_mlir"))
for tool in ("mpirun", "nvcc", "ptxas"):
    if shutil.which(tool):
        config.available_features.add(tool)
