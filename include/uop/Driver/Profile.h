//===- Profile.h - What each kernel of a program takes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DRIVER_PROFILE_H
#define UOP_DRIVER_PROFILE_H

#include "mlir/Pass/PassManager.h"
#include "uop/Dialect/UOp/IR/UOp.h"
#include "uop/Runtime/Invocation.h"
#include "llvm/Support/JSON.h"

namespace mlir::uop {

/// Sets the times of a program's launches beside what the compiler knew of its
/// kernels.
class Profile {
public:
  /// Notes each kernel's schedule and work as `manager` runs the pipeline.
  void watch(PassManager &manager);
  /// Notes the kernels of the program, in its order, and where they came from.
  void addKernels(ArrayRef<KernelOp> kernels);

  /// Times the launches of calls that take about `milliseconds` in all.
  llvm::Error measure(uoprt::Executable &executable,
                      uoprt::Invocation &invocation, double milliseconds);

  /// Each of these gives the kernels, the one that takes longest first.
  void print(raw_ostream &os) const;
  llvm::json::Array toJson() const;
  /// Writes one call in the Trace Event Format, which Perfetto opens.
  void writeTrace(raw_ostream &os) const;

private:
  /// How much of one argument a kernel touches.
  struct Traffic {
    int64_t elementBytes;
    AffineExpr elements, accesses;
  };

  struct Work {
    std::string schedule;
    /// Before the schedule, which may pad, and after, as it may share work.
    SmallVector<AffineExpr, 2> operations;
    SmallVector<Traffic> traffic;
  };

  struct Kernel {
    std::string name, sources;
    Work work;
    SmallVector<unsigned> sizes;
  };

  /// One launch of a call, or all those of one kernel.
  struct Row {
    unsigned kernel = 0, launches = 0;
    double microseconds = 0, operations = 0, bytes = 0;
  };

  void addWork(ModuleOp module);
  Row describe(const uoprt::Launch &launch) const;
  SmallVector<Row> getTotals() const;
  llvm::json::Object toJson(const Row &row) const;

  llvm::StringMap<Work> work;
  std::vector<Kernel> kernels;
  std::vector<Row> launches;
};

} // namespace mlir::uop

#endif // UOP_DRIVER_PROFILE_H
