//===- Standalone.cpp - Puts standalone source together -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Unit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace uoprt;
using namespace uoprt::standalone;

// Defines the text of each file in Support, and of Pool.inc.
#include "Support.inc"

/// More weights than this get a file of their own.
static constexpr size_t kMaxInlineBytes = 16 << 10;

static constexpr Platform kPlatforms[] = {
    {.language = "C",
     .extension = ".c",
     .compiler = "cc -O2 -march=native -pthread"},
    {.language = "CUDA",
     .extension = ".cu",
     .includes = "#include <cuda_runtime_api.h>\n",
     .stream = "cudaStream_t",
     .compiler = "nvcc"},
    {.language = "HIP",
     .extension = ".hip",
     .includes = "#include <hip/hip_runtime_api.h>\n",
     .stream = "hipStream_t",
     .compiler = "hipcc"},
    {.language = "OpenCL",
     .extension = ".c",
     .includes = "#ifndef CL_TARGET_OPENCL_VERSION\n"
                 "#define CL_TARGET_OPENCL_VERSION 120\n"
                 "#endif\n"
                 "#include <CL/cl.h>\n",
     .stream = "cl_command_queue",
     .buffer = "cl_mem",
     .compiler = "cc"}};

std::string standalone::quote(StringRef text) {
  std::string escaped;
  raw_string_ostream(escaped).write_escaped(text);
  // Two question marks may start a trigraph.
  return '"' + join(split(escaped, "??"), "\\?\\?") + '"';
}

/// Returns a support file, less the banner that its first paragraph is.
static StringRef getBody(StringRef file) {
  return file.drop_front(file.find("\n\n") + 1);
}

static void printKernels(const Unit &unit, raw_ostream &os) {
  std::string source = unit.program.getSource();
  if (unit.platform.buffer.empty()) {
    os << "#pragma GCC diagnostic ignored \"-Wunused-parameter\"\n" << source;
    return;
  }
  os << "static const char *uop_source[] = {\n";
  for (StringRef line : split(StringRef(source).rtrim(), '\n'))
    os << "    " << quote((line + "\n").str()) << ",\n";
  os << "};\n";
}

static void printWeights(const Unit &unit, raw_ostream &os) {
  if (unit.weights.size() > kMaxInlineBytes) {
    os << formatv("#define UOP_WEIGHTS_SYMBOL \"{0}_weights\"\n",
                  unit.options.name)
       << getBody(kWeights);
    return;
  }
  constexpr size_t kBytesInRow = 20;
  os << "\nstatic const unsigned char uop_weights[] "
        "__attribute__((aligned(64), unused)) = {";
  for (auto [position, byte] : enumerate(arrayRefFromStringRef(unit.weights)))
    os << (position % kBytesInRow == 0 ? "\n    " : "") << +byte << ",";
  os << (unit.weights.empty() ? "0" : "") << "};\n";
}

/// Prints what the support files know of the program.
static void printSettings(const Unit &unit, raw_ostream &os) {
  const Program &program = unit.program;
  size_t parameters = 1, maps = 0;
  for (const Kernel &kernel : program.kernels) {
    parameters = std::max(parameters, kernel.parameters.size());
    maps = std::max(maps, kernel.tensorMaps.size());
  }
  os << "\n";
  auto define = [&](StringRef name, auto value) {
    os << "#define UOP_" << name << " " << value << "\n";
  };
  define("ALIGNMENT", kAlignment);
  define("SHARED_ALIGNMENT", kDynamicSharedAlignment);
  define("MAX_SIZE", kMaxSize);
  define("KERNELS", program.kernels.size());
  define("MAX_PARAMETERS", parameters);
  define("MAX_MAPS", maps);
  define("CHECKS", program.checks.size());
  define("FAILURE_VALUES", unit.numFailureValues);
  define("ONCES", std::max(unit.onceNumbers.size(), 1U));
  define("HAS_STATE",
         +(!unit.keptOffsets.empty() || !unit.onceNumbers.empty()));
  define("LASTING_BYTES", unit.lastingBytes);
  define("WEIGHTS_OFFSET", unit.weightsOffset);
  define("WEIGHTS_BYTES", unit.weights.size());
  printWeights(unit, os);
}

/// Prints a `uop_kernel` for each kernel, and one more since C has no empty
/// arrays.
static void printKernelTable(const Unit &unit, raw_ostream &os) {
  os << "\nUOP_HELPER const uop_kernel uop_kernels[] = {\n";
  for (const Kernel &kernel : unit.program.kernels) {
    std::string letters;
    for (const Parameter &parameter : kernel.parameters)
      letters += parameter.kind == Parameter::Buffer ? "b"
                 : parameter.kind == Parameter::Shared
                     ? "s"
                     : utostr(getByteWidth(parameter.type));
    os << formatv(
        "    {{\"{0}\", UOP_FUNCTION({0}), \"{1}\", {2}, {3}, {4}},\n",
        kernel.name, letters, kernel.tensorMaps.size(),
        kernel.dynamicSharedBytes, +kernel.startsEarly);
  }
  os << "    {NULL, NULL, NULL, 0, 0, 0}};\n";
}

static std::string getSource(const Unit &unit, StringRef header) {
  const Platform &platform = unit.platform;
  std::string source;
  raw_string_ostream os(source);
  if (!platform.isGpu())
    os << "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif\n";
  os << "#include \"" << header << "\"\n\n";
  printKernels(unit, os);
  printSettings(unit, os);
  if (platform.isGpu())
    os << formatv("typedef {0}_workspace uop_workspace;\n"
                  "typedef {1} uop_stream;\n",
                  unit.options.name, platform.stream);
  os << formatv("#define UOP_{0}\n", platform.language.upper())
     << getBody(kCall);
  printKernelTable(unit, os);
  if (!platform.isGpu())
    os << getBody(kPool) << getBody(kCpu);
  else
    os << getBody(platform.buffer.empty() ? kCuda : kOpenCL) << getBody(kGpu);
  printArithmetic(unit, os);
  printHostCode(unit, os);
  printEntries(unit, os);
  return source;
}

static Expected<std::vector<StandaloneFile>>
getMetalFiles(const Program &program, const std::string &stem) {
  size_t bytes = 0;
  for (const Array &constant : program.constants)
    bytes += constant.bytes.size();
  std::string plan, weights;
  if (Error error =
          getLaunchPlan(program, bytes > kMaxInlineBytes ? &weights : nullptr)
              .moveInto(plan))
    return error;
  std::vector<StandaloneFile> files = {{stem + ".metal", program.getSource()},
                                       {stem + ".json", std::move(plan)}};
  if (!weights.empty())
    files.push_back({stem + ".metal.bin", std::move(weights)});
  return files;
}

Expected<std::vector<StandaloneFile>>
uoprt::getStandaloneFiles(const Program &program,
                          const StandaloneOptions &options) {
  const Platform *platform = find_if(kPlatforms, [&](const Platform &each) {
    return each.language == program.language;
  });
  StringRef stem = options.stem;
  stem.consume_back(platform == std::end(kPlatforms)
                        ? StringRef(".metal")
                        : StringRef(platform->extension));
  if (platform == std::end(kPlatforms))
    return getMetalFiles(program, stem.str());

  std::string header = (sys::path::filename(stem) + ".h").str();
  if (header.find_first_of("\"\\\r\n") != std::string::npos)
    return createStringError("C cannot include a header called " +
                             quote(header));
  for (const Kernel &kernel : program.kernels)
    if (any_of(kernel.parameters, [](const Parameter &parameter) {
          return parameter.image.has_value();
        }))
      return createStringError("standalone source takes no images; leave "
                               "'image' out of the target");
  Unit unit(program, options, *platform);

  std::string path = (stem + platform->extension).str();
  std::vector<StandaloneFile> files = {{path, getSource(unit, header)},
                                       {(stem + ".h").str(), ""}};
  raw_string_ostream os(files.back().contents);
  printHeader(unit, os);
  if (unit.weights.size() > kMaxInlineBytes)
    files.push_back({path + ".bin", std::move(unit.weights)});
  return files;
}
