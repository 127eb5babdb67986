//===- Profile.cpp - What each kernel of a program takes ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Driver/Profile.h"

#include "uop/Schedule/Schedule.h"

#include "mlir/Pass/PassInstrumentation.h"
#include "uop/Dialect/UOp/Utils/Utils.h"
#include "uop/Schedule/Schedule.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <chrono>
#include <set>

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// What the compiler knows
//===----------------------------------------------------------------------===//

static AffineExpr countExecutions(Operation *op) {
  return multiplySizes(llvm::map_to_vector(getEnclosingAxes(op), getSize),
                       op->getContext());
}

/// Counts each float op, and each term of a reduce, as one operation.
static AffineExpr countOperations(KernelOp kernel) {
  AffineExpr count = getAffineConstantExpr(0, kernel.getContext());
  kernel.walk([&](Operation *op) {
    if (auto reduce = dyn_cast<ReduceOp>(op); reduce && reduce.isReorderable())
      count = count + countExecutions(reduce.getBody()->getTerminator()) *
                          reduce.getNumResults();
    else if (isa<arith::ArithFastMathInterface>(op) &&
             !isa<CastOpInterface>(op))
      count = count + countExecutions(op);
  });
  return simplifySize(count);
}

void Profile::addWork(ModuleOp module) {
  for (KernelOp kernel : module.getOps<KernelOp>()) {
    auto [entry, isNew] = work.try_emplace(kernel.getName());
    Work &own = entry->second;
    if (ScheduleAttr schedule = kernel.getScheduleAttr())
      own.schedule = formatSteps(schedule);
    // The axes do not tell how often the body of the program form runs.
    if (kernel.getGrid())
      continue;
    own.operations.push_back(countOperations(kernel));
    if (!isNew)
      continue;
    for (Value argument : kernel.getArguments()) {
      if (!isa<MemRefType>(argument.getType()))
        continue;
      AffineExpr accesses = getAffineConstantExpr(0, module.getContext());
      for (Operation *user : argument.getUsers())
        accesses = accesses + countExecutions(user);
      own.traffic.push_back(
          {getByteWidth(getElementTypeOrSelf(argument)),
           multiplySizes(getSizes(argument), module.getContext()), accesses});
    }
  }
}

void Profile::watch(PassManager &manager) {
  struct Watcher : PassInstrumentation {
    explicit Watcher(Profile &profile) : profile(profile) {}
    void runBeforePass(Pass *pass, Operation *op) override {
      if (pass->getArgument() == "uop-apply-schedule")
        profile.addWork(cast<ModuleOp>(op));
    }
    /// Steps may have added kernels.
    void runAfterPass(Pass *pass, Operation *op) override {
      runBeforePass(pass, op);
    }
    Profile &profile;
  };
  manager.addInstrumentation(std::make_unique<Watcher>(*this));
}

/// Returns the lines that the launches came from, as in `model.mlir:3-9,14`.
static std::string describeSources(ArrayRef<LaunchOp> launches) {
  // An op's region, or the buffer for its result, may come between two.
  constexpr unsigned kMaxGap = 6;
  std::map<StringRef, std::set<unsigned>> files;
  for (LaunchOp launch : launches)
    launch.getLoc()->walk([&](Location loc) {
      if (auto place = dyn_cast<FileLineColLoc>(loc))
        files[place.getFilename()].insert(place.getLine());
      return WalkResult::advance();
    });
  SmallVector<std::string> parts;
  for (const auto &[file, lines] : files) {
    SmallVector<std::pair<unsigned, unsigned>> runs;
    for (unsigned line : lines) {
      if (runs.empty() || line > runs.back().second + kMaxGap)
        runs.emplace_back(line, line);
      runs.back().second = line;
    }
    auto format = [](std::pair<unsigned, unsigned> run) {
      return llvm::utostr(run.first) +
             (run.first == run.second ? "" : "-" + llvm::utostr(run.second));
    };
    parts.push_back((llvm::sys::path::filename(file) + ":" +
                     llvm::join(llvm::map_range(runs, format), ","))
                        .str());
  }
  return llvm::join(parts, " ");
}

void Profile::addKernels(ArrayRef<KernelOp> ops) {
  for (KernelOp kernel : ops)
    kernels.push_back(
        {kernel.getName().str(), describeSources(findLaunches(kernel)),
         work.lookup(kernel.getName()), kernel.getSizeParameters()});
}

//===----------------------------------------------------------------------===//
// Measuring
//===----------------------------------------------------------------------===//

Profile::Row Profile::describe(const uoprt::Launch &launch) const {
  const Kernel &kernel = kernels[launch.kernel];
  ArrayRef<int64_t> values =
      ArrayRef(launch.scalars).take_back(kernel.sizes.size());
  auto evaluate = [&](AffineExpr size) -> double {
    return evaluateSize(size, [&](unsigned position) -> int64_t {
      const unsigned *found = llvm::find(kernel.sizes, position);
      return found == kernel.sizes.end() ? 0
                                         : values[found - kernel.sizes.begin()];
    });
  };
  Row row{launch.kernel, 1};
  if (!kernel.work.operations.empty())
    row.operations = std::min(evaluate(kernel.work.operations.front()),
                              evaluate(kernel.work.operations.back()));
  for (const Traffic &traffic : kernel.work.traffic)
    row.bytes += traffic.elementBytes * std::min(evaluate(traffic.elements),
                                                 evaluate(traffic.accesses));
  return row;
}

llvm::Error Profile::measure(uoprt::Executable &executable,
                             uoprt::Invocation &invocation,
                             double milliseconds) {
  // A saved program has only names to give.
  for (const uoprt::Kernel &kernel :
       llvm::drop_begin(executable.getProgram().kernels, kernels.size()))
    kernels.push_back({kernel.name, {}, {}, {}});

  using Clock = std::chrono::steady_clock;
  auto end =
      Clock::now() + std::chrono::duration<double, std::milli>(milliseconds);
  std::vector<std::vector<double>> times;
  constexpr unsigned kMinCalls = 3;
  for (unsigned call = 0; call < kMinCalls || Clock::now() < end; ++call) {
    launches.clear();
    if (llvm::Error error = executable.timeLaunches(
            [&] { return invocation.call(); },
            [&](const uoprt::Launch &launch, double microseconds) {
              times.resize(std::max(times.size(), launches.size() + 1));
              times[launches.size()].push_back(microseconds);
              launches.push_back(describe(launch));
            }))
      return error;
  }
  for (auto [row, samples] : llvm::zip(launches, times)) {
    llvm::sort(samples);
    row.microseconds = samples[samples.size() / 2];
  }
  return llvm::Error::success();
}

//===----------------------------------------------------------------------===//
// Reports
//===----------------------------------------------------------------------===//

SmallVector<Profile::Row> Profile::getTotals() const {
  SmallVector<Row> totals(kernels.size());
  for (const Row &launch : launches) {
    Row &total = totals[launch.kernel];
    total = {launch.kernel, total.launches + 1,
             total.microseconds + launch.microseconds,
             total.operations + launch.operations, total.bytes + launch.bytes};
  }
  llvm::erase_if(totals, [](const Row &row) { return row.launches == 0; });
  llvm::stable_sort(totals, [](const Row &lhs, const Row &rhs) {
    return lhs.microseconds > rhs.microseconds;
  });
  return totals;
}

/// Returns billions a second.
static double getRate(double count, double microseconds) {
  return microseconds > 0 ? count / microseconds / 1e3 : 0;
}

void Profile::print(raw_ostream &os) const {
  os << llvm::formatv("{0,-28} {1,8} {2,12} {3,10} {4,8}\n", "kernel",
                      "launches", "us", "GFLOP/s", "GB/s");
  for (const Row &row : getTotals()) {
    const Kernel &kernel = kernels[row.kernel];
    os << llvm::formatv("{0,-28} {1,8} {2,12:f1} {3,10:f1} {4,8:f1}\n",
                        kernel.name, row.launches, row.microseconds,
                        getRate(row.operations, row.microseconds),
                        getRate(row.bytes, row.microseconds));
    if (!kernel.sources.empty())
      os << "  from " << kernel.sources << "\n";
    if (!kernel.work.schedule.empty())
      os << "  schedule " << kernel.work.schedule << "\n";
  }
}

llvm::json::Object Profile::toJson(const Row &row) const {
  const Kernel &kernel = kernels[row.kernel];
  return llvm::json::Object{
      {"kernel", llvm::json::fixUTF8(kernel.name)},
      {"launches", row.launches},
      {"us", row.microseconds},
      {"gflop_s", getRate(row.operations, row.microseconds)},
      {"gb_s", getRate(row.bytes, row.microseconds)},
      {"schedule", kernel.work.schedule},
      {"sources", llvm::json::fixUTF8(kernel.sources)}};
}

llvm::json::Array Profile::toJson() const {
  llvm::json::Array rows;
  for (const Row &row : getTotals())
    rows.push_back(toJson(row));
  return rows;
}

void Profile::writeTrace(raw_ostream &os) const {
  llvm::json::Array events;
  double start = 0;
  for (const Row &row : launches) {
    events.push_back(llvm::json::Object{
        {"name", llvm::json::fixUTF8(kernels[row.kernel].name)},
        {"ph", "X"},
        {"pid", 1},
        {"tid", 1},
        {"ts", start},
        {"dur", row.microseconds},
        {"args", toJson(row)}});
    start += row.microseconds;
  }
  os << llvm::json::Value(
            llvm::json::Object{{"traceEvents", std::move(events)}})
     << "\n";
}
