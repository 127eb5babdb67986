//===- TuningReport.h - What a user sees of tuning --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TOOLS_UOP_RUN_TUNINGREPORT_H
#define UOP_TOOLS_UOP_RUN_TUNINGREPORT_H

#include "uop/Driver/Tuner.h"
#include "uop/Runtime/Tuning.h"

namespace mlir::uop {

/// Draws a progress bar on a terminal, keeps the tuning file up to date, and
/// ends the search at an interrupt.
class TuningReport {
public:
  /// Without a path, `file` is printed at the end.
  TuningReport(uoprt::Tuning file, double seconds);

  /// Returns whether to go on.
  bool update(const TuningState &state, bool hasImproved);
  llvm::Error finish(const TuningState &state);

private:
  void write(const TuningState &state, raw_ostream &os) const;
  llvm::Error save(const TuningState &state) const;

  uoprt::Tuning file;
  double seconds;
};

} // namespace mlir::uop

#endif // UOP_TOOLS_UOP_RUN_TUNINGREPORT_H
