//===- Program.h - A compiled program -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_PROGRAM_H
#define UOP_RUNTIME_PROGRAM_H

#include "uop/Runtime/Array.h"
#include "uop/Runtime/HostCode.h"

#include <array>

namespace uoprt {

/// How a kernel takes one of its arguments.
struct Parameter {
  /// A launch gives a `Shared` one as the bytes of shared memory that it needs.
  enum Kind { Buffer, Scalar, Shared, Last = Shared };

  bool operator==(const Parameter &) const = default;

  ElementType type = ElementType::I32;
  Kind kind = Buffer;
  /// The width and height, if a buffer is read as an image of four channels.
  std::optional<std::array<int64_t, 2>> image = std::nullopt;
};

enum class SafetyLevel {
  /// The kernel cannot fail, and is harmless on garbage.
  None,
  /// It cannot fail, but returns at once if the failure word is set.
  Cheap,
  /// It can fail.
  Full,
  Last = Full
};

/// Returns the parameters that precede a kernel's own. A cheap kernel takes the
/// failure word: an i32 that is `kNoFailure`, or the position of the failed one
/// among the program's `checks`. A full kernel then takes an i32 scalar that is
/// 0 if no earlier launch can have set the word, and the i64s for the values of
/// the check's message.
llvm::ArrayRef<Parameter> getLeadingParameters(SafetyLevel level);

constexpr int32_t kNoFailure = -1;

/// Each part of a kernel's dynamic shared memory starts at a multiple of this.
constexpr int64_t kDynamicSharedAlignment = 128;

/// Describes a buffer to NVIDIA's copy engine, for boxes of one shape. Their
/// rows are swizzled over their whole length.
struct TensorMap {
  /// The buffer's position among the kernel's parameters.
  unsigned parameter = 0;
  /// The shape that it is seen in. A symbol is the parameter at that position.
  std::vector<Extent> shape;
  std::vector<uint32_t> box;
};

struct Kernel {
  /// Returns the parameters that host code gives arguments for.
  llvm::ArrayRef<Parameter> getOwnParameters() const {
    return llvm::ArrayRef(parameters)
        .drop_front(getLeadingParameters(safety).size());
  }

  std::string name;
  /// Its definition, which may use the program's prelude.
  std::string source;
  SafetyLevel safety = SafetyLevel::None;
  /// All that its source takes, the leading ones included.
  std::vector<Parameter> parameters;
  /// What the runtime makes of those, and passes after them.
  std::vector<TensorMap> tensorMaps = {};
  /// Whether it waits for the kernel before it, and so may be started sooner.
  bool startsEarly = false;
  /// The shared memory that it declares, and that it expects from its launch
  /// ahead of any `Shared` parameters.
  int64_t staticSharedBytes = 0, dynamicSharedBytes = 0;
};

/// What to say when a check fails.
struct Message {
  /// Returns the message as in `take.mlir:8:10: index 4321 is outside 0..49`.
  std::string format(llvm::ArrayRef<int64_t> values) const;
  /// Has `getValue` write each value, in the order of the text.
  std::string format(llvm::function_ref<std::string(size_t)> getValue) const;

  /// `{0}` stands for the first value, and so on for each that there is.
  std::string text;
  unsigned numValues = 0;
  /// The check's place as `file:line:column`, then those of its callers.
  std::vector<std::string> locations;
};

enum class SizeClass {
  GroupSize,
  NumGroups,
  Tile,
  RegisterTile,
  Threshold,
  SharedMemory,
  Bespoke,
  Last = Bespoke
};

llvm::StringRef getName(SizeClass sizeClass);
llvm::StringRef getName(SafetyLevel level);

/// A number that can be changed without compiling again.
struct SizeParameter {
  int64_t getMinimum() const {
    return sizeClass != SizeClass::Threshold && sizeClass != SizeClass::Bespoke;
  }

  std::string name;
  SizeClass sizeClass = SizeClass::Bespoke;
  int64_t value = 0;
};

/// The type of an input or a result.
struct ValueType {
  /// Returns the type with a value for each extent, or nothing if any has none.
  std::optional<ArrayType>
  evaluate(llvm::ArrayRef<std::optional<int64_t>> symbols) const;
  /// Returns the type as in `f32[s0,3]`.
  std::string str() const;

  ElementType element = ElementType::F32;
  std::vector<Extent> shape;
  bool isScalar = false;
  /// Those of its `ArrayType` on the device. `evaluate` leaves them out.
  int64_t lanes = 1;
};

/// All that is needed to run a function with no compiler pass. Its parts name
/// each other by position.
struct Program {
  /// Returns the prelude and all the kernels.
  std::string getSource() const;
  /// Returns a letter for each operand of `instruction`, as `kOpcodes` explains
  /// them. An operand that decides how many others there are must be in range.
  std::string getOperandKinds(const Instruction &instruction) const;
  /// Returns the integer registers that host code writes.
  std::vector<bool> getVariables() const;
  /// Checks that all positions and sizes are in range.
  llvm::Error verify() const;
  /// Writes a listing for people to read.
  void print(llvm::raw_ostream &os) const;

  std::string name;
  /// What it was compiled for, and the language of that target.
  std::string target, language;
  /// The types that the device must compute in.
  std::vector<ElementType> types;
  std::string prelude;
  std::vector<Kernel> kernels;
  /// The messages of the kernels' checks, and those of the host's asserts.
  std::vector<Message> checks, messages;
  std::vector<SizeParameter> sizes;
  std::vector<Array> constants;

  std::vector<ValueType> inputs, results;
  /// The inputs that the program may write.
  std::vector<unsigned> updatedInputs;

  unsigned numSymbols = 0, numBuffers = 0;
  /// What the integer registers start as.
  std::vector<int64_t> registers;
  std::vector<Instruction> code;
};

/// Writes `program` in the newest format.
void saveProgram(const Program &program, llvm::raw_ostream &os);
/// Whether `contents` starts as a saved program does.
bool isSavedProgram(llvm::StringRef contents);
/// Reads and verifies what `saveProgram` wrote.
llvm::Expected<Program> loadProgram(llvm::StringRef contents);

/// Returns a JSON object for hosts that launch the source themselves. The
/// program must be a fixed list of launches. Its constants go to `weights`, if
/// there is one, and not into the object.
llvm::Expected<std::string> getLaunchPlan(const Program &program,
                                          std::string *weights = nullptr);

} // namespace uoprt

#endif // UOP_RUNTIME_PROGRAM_H
