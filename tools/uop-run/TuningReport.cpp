//===- TuningReport.cpp - What a user sees of tuning ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TuningReport.h"

#include "uop/Driver/Driver.h"
#include "uop/Schedule/Schedule.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"

#include <atomic>

using namespace mlir;
using namespace mlir::uop;

static std::atomic<bool> isInterrupted;

TuningReport::TuningReport(uoprt::Tuning file, double seconds)
    : file(std::move(file)), seconds(seconds) {
  llvm::sys::SetInterruptFunction([] { isInterrupted = true; });
}

void TuningReport::write(const TuningState &state, raw_ostream &os) const {
  std::vector<std::pair<std::string, std::string>> lines;
  for (auto [name, schedule] : state.schedules)
    lines.emplace_back(name, formatSteps(schedule));
  file.writeWith(lines, os);
}

llvm::Error TuningReport::save(const TuningState &state) const {
  if (file.path.empty())
    return llvm::Error::success();
  return writeFiles(file.path,
                    [&](size_t, raw_ostream &os) { write(state, os); });
}

bool TuningReport::update(const TuningState &state, bool hasImproved) {
  if (llvm::errs().is_displayed()) {
    constexpr size_t kWidth = 30;
    std::string bar(
        std::lround(kWidth * std::min(state.seconds / seconds, 1.0)), '#');
    bar.resize(kWidth, '.');
    llvm::errs() << llvm::formatv("\r[{0}] {1} tried, {2:f2}x", bar,
                                  state.candidates, state.speedup);
  }
  // `finish` meets the same error, and reports it.
  return !(hasImproved && llvm::errorToBool(save(state))) && !isInterrupted;
}

llvm::Error TuningReport::finish(const TuningState &state) {
  llvm::sys::SetInterruptFunction(nullptr);
  llvm::errs() << (llvm::errs().is_displayed() ? "\n" : "")
               << llvm::formatv(
                      "tuning: {0} tried and {1} rejected in {2:f1} s; {3:f2}x "
                      "as fast\n",
                      state.candidates, state.rejected, state.seconds,
                      state.speedup);
  llvm::Error error = save(state);
  if (error || file.path.empty())
    write(state, llvm::errs());
  return error;
}
