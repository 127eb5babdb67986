# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Emits a module for a target, and builds the source with the target's compiler.

Usage: real_compilers.py TARGET FILE... [flags of uop-compile]

The files are joined in one module. It prints the disassembly where there is one.
Metal's compiler runs only on macOS, so its source is built over our own header.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

EMULATOR = Path(__file__).parent / "Emulator"
AMD_LIBRARIES = """ocml ockl oclc_abi_version_500 oclc_correctly_rounded_sqrt_on
    oclc_daz_opt_off oclc_finite_only_off oclc_unsafe_math_off oclc_isa_version_1030"""

# Clang declares Intel's shuffles, but not these.
INTEL_DECLARATIONS = """
float intel_convert_as_bfloat16_float(ushort);
ushort intel_convert_bfloat16_as_ushort(float);
""" + "".join(
    "__attribute__((overloadable)) float8 "
    f"intel_sub_group_{type}_{type}_matrix_mad_k16({rows}, int8, float8);\n"
    for type in ("f16", "bf16")
    for rows in ("int8", "short8")
)


def get_amd_commands(arch):
    (directory,) = Path("/usr/lib").glob("*/amdgcn/bitcode")
    waves = "on" if arch.startswith("gfx9") else "off"
    command = ["clang", "-xhip", f"--offload-arch={arch}", "--offload-device-only"]
    command += ["--no-gpu-bundle-output", "-nogpuinc", "-nogpulib", "-O2"]
    for name in [*AMD_LIBRARIES.split(), f"oclc_wavefrontsize64_{waves}"]:
        command += ["-Xclang", "-mlink-builtin-bitcode"]
        command += ["-Xclang", directory / f"{name}.bc"]
    return [[*command, "-w", "source", "-o", "code"], ["llvm-objdump", "-d", "code"]]


def get_commands(target, directory):
    family, _, options = target.partition(":")
    if family == "amd":
        return get_amd_commands(options)
    if family == "cuda":
        options = options.replace("sm_90", "sm_90a")
        return [
            ["nvcc", f"-arch={options}", "-x=cu", "-ptx", "source", "-o", "a.ptx"],
            ["ptxas", f"-arch={options}", "a.ptx", "-o", "code"],
            ["cat", "a.ptx"],
        ]
    if family == "clang":
        cpu = options.replace("arm64", "aarch64")
        flags = [f"--target={cpu}-linux-gnu", "-xc", "-O1", "-fno-math-errno"]
    elif family == "metal":
        flags = ["-xc++", "-std=c++14", f"-I{EMULATOR}", "-fsyntax-only"]
    else:
        extensions = ["cl_khr_fp16"] * ("16" in options.replace("=16", ""))
        extensions += ["cl_khr_fp64"] * ("fp64" in options)
        extensions += ["cl_intel_subgroups"] * (family == "intel")
        flags = ["--target=spir64", "-xcl", "-cl-std=CL1.2", "-emit-llvm", "-O0"]
        flags += ["-Xclang", ",+".join(["-cl-ext=-all", *extensions])]
        flags += ["-cl-no-stdinc", "-include", "opencl-c.h"]
        if family == "intel":
            (directory / "intel.h").write_text(INTEL_DECLARATIONS)
            flags += ["-include", directory / "intel.h"]
    return [["clang", *flags, "-w", "-c", "source", "-o", "code"]]


def main():
    target, *arguments = sys.argv[1:]
    flags = [argument for argument in arguments if argument.startswith("-")]
    text = "".join(Path(path).read_text() for path in arguments if path not in flags)
    with tempfile.TemporaryDirectory() as name:
        command = ["uop-compile", f"--target={target}", *flags, "-o", "source"]
        subprocess.run(command, cwd=name, input=text, text=True, check=True)
        for command in get_commands(target, Path(name)):
            subprocess.run(command, cwd=name, check=True)


if __name__ == "__main__":
    main()
