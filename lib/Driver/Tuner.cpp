//===- Tuner.cpp - Finds faster schedules by timing them ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A round tries a new schedule for each kernel that takes a fair share of the
// time, all in one build. Those that gain must then give the first results
// again, and beat the best program so far in whole calls, timed in turns.
//
//===----------------------------------------------------------------------===//

#include "uop/Driver/Tuner.h"

#include "uop/Runtime/Invocation.h"
#include "uop/Schedule/Search.h"

#include <chrono>

using namespace mlir;
using namespace mlir::uop;

using uoprt::Array;

/// A smaller gain than this may be noise.
static constexpr double kLeastGain = 1.01;
static constexpr double kTurnMilliseconds = 12;

namespace {
/// A build, with its data on the device.
struct Contender {
  Contender(BuiltModule module, ArrayRef<Array> inputs)
      : built(std::move(module)), invocation(built.executable, inputs) {}

  BuiltModule built;
  uoprt::Invocation invocation;
  std::vector<Array> results;
  /// The microseconds of each kernel that is tuned, with those that its steps
  /// have added.
  DenseMap<StringRef, double> times;
};

class Tuner {
public:
  Tuner(Session &session, ModuleOp module, const Target &target,
        ArrayRef<Array> inputs, const TunerOptions &options);
  FailureOr<TuningState> run();

private:
  void setSchedules(ModuleOp copy, const Schedules &schedules);
  std::unique_ptr<Contender> start(const Schedules &schedules);
  LogicalResult timeKernels(Contender &contender);
  bool isRight(const Contender &contender);
  double race(Contender &challenger);
  Schedules propose();
  bool challenge(Schedules schedules);

  Session &session;
  ModuleOp module;
  ArrayRef<Array> inputs;
  const TunerOptions &options;
  llvm::MapVector<StringRef, ScheduleSearch> searches;
  std::unique_ptr<Contender> champion;
  std::vector<Array> expected;
  /// Parts of a round that failed as a whole.
  SmallVector<Schedules> postponed;
  TuningState state;
};
} // namespace

Tuner::Tuner(Session &session, ModuleOp module, const Target &target,
             ArrayRef<Array> inputs, const TunerOptions &options)
    : session(session), module(module), inputs(inputs), options(options) {
  // A line of a tuning file must be able to name the kernel.
  for (KernelOp kernel : module.getOps<KernelOp>())
    if (kernel.getSchedule() && !kernel.getGrid() && !kernel.getBlock() &&
        kernel.getName().find_first_of("#\n") == StringRef::npos)
      searches.try_emplace(kernel.getName(), kernel, target);
}

void Tuner::setSchedules(ModuleOp copy, const Schedules &schedules) {
  for (KernelOp kernel : copy.getOps<KernelOp>())
    if (ScheduleAttr schedule = schedules.lookup(kernel.getName()))
      kernel.setScheduleAttr(schedule);
}

/// Builds the module with `schedules`, and calls it once. Null if that fails.
std::unique_ptr<Contender> Tuner::start(const Schedules &schedules) {
  OwningOpRef<ModuleOp> copy = module.clone();
  setSchedules(*copy, schedules);
  FailureOr<BuiltModule> built = options.build(std::move(copy));
  if (failed(built))
    return nullptr;
  auto contender = std::make_unique<Contender>(std::move(*built), inputs);
  if (failed(session.report(
          contender->invocation.run().moveInto(contender->results))))
    return nullptr;
  return contender;
}

LogicalResult Tuner::timeKernels(Contender &contender) {
  // A step names the kernel that it adds after the one that it came from.
  auto owners = llvm::map_to_vector(contender.built.kernels, [&](KernelOp op) {
    StringRef name = op.getName();
    while (name.contains('_') && !searches.contains(name))
      name = name.rsplit('_').first;
    return name;
  });
  constexpr unsigned kCalls = 5;
  for (unsigned call = 0; call != kCalls; ++call) {
    DenseMap<StringRef, double> times;
    if (failed(session.report(contender.built.executable.timeLaunches(
            [&] { return contender.invocation.call(); },
            [&](const uoprt::Launch &launch, double microseconds) {
              times[owners[launch.kernel]] += microseconds;
            }))))
      return failure();
    for (auto [name, time] : times) {
      double &least = contender.times.try_emplace(name, time).first->second;
      least = std::min(least, time);
    }
  }
  return success();
}

bool Tuner::isRight(const Contender &contender) {
  return llvm::all_of(
      llvm::zip_equal(contender.results, expected), [&](auto pair) {
        return succeeded(
            session.report(compare(std::get<0>(pair), std::get<1>(pair))));
      });
}

/// Returns how much faster than the champion `challenger` is in its worst turn.
/// One turn without a gain ends the race.
double Tuner::race(Contender &challenger) {
  constexpr unsigned kTurns = 4;
  double least = INFINITY;
  for (unsigned turn = 0; turn != kTurns && least >= kLeastGain; ++turn) {
    std::array<double, 2> times = {};
    for (unsigned side : {turn % 2, 1 - turn % 2}) {
      Contender &runner = side == 0 ? challenger : *champion;
      if (failed(session.report(runner.invocation.benchmark(kTurnMilliseconds)
                                    .moveInto(times[side]))))
        return 0;
    }
    least = std::min(least, times[1] / times[0]);
  }
  return least;
}

Schedules Tuner::propose() {
  if (!postponed.empty())
    return postponed.pop_back_val();
  constexpr double kLeastShare = 0.05;
  double longest = 0;
  for (auto [name, time] : champion->times)
    longest = std::max(longest, time);
  Schedules schedules;
  for (auto &[name, search] : searches)
    if (champion->times.contains(name) &&
        champion->times[name] >= kLeastShare * longest)
      if (ScheduleAttr schedule = search.propose())
        schedules[name] = schedule;
  return schedules;
}

/// Returns whether any of `schedules` has become the best.
bool Tuner::challenge(Schedules schedules) {
  ScopedDiagnosticHandler silence(module.getContext(), [](Diagnostic &) {});
  auto reject = [&] {
    state.rejected += schedules.size() == 1;
    if (schedules.size() > 1) {
      postponed.resize(postponed.size() + 2);
      for (auto [index, entry] : llvm::enumerate(schedules))
        postponed.rbegin()[index % 2].insert(entry);
    }
    return false;
  };
  std::unique_ptr<Contender> challenger = start(schedules);
  if (!challenger)
    return reject();
  if (size_t count = schedules.size(); count > 1) {
    if (failed(timeKernels(*challenger)))
      return reject();
    schedules.remove_if([&](const auto &entry) {
      return challenger->times[entry.first] * kLeastGain >
             champion->times[entry.first];
    });
    if (schedules.size() != count) {
      if (!schedules.empty())
        postponed.push_back(std::move(schedules));
      return false;
    }
  }
  double gain = race(*challenger);
  if (gain < kLeastGain)
    return false;
  if (!isRight(*challenger) || failed(timeKernels(*challenger)))
    return reject();

  setSchedules(module, schedules);
  for (auto [name, schedule] : schedules) {
    state.schedules[name] = schedule;
    searches.find(name)->second.accept();
  }
  state.speedup *= gain;
  champion = std::move(challenger);
  champion->results.clear();
  return true;
}

FailureOr<TuningState> Tuner::run() {
  using Clock = std::chrono::steady_clock;
  auto getSeconds = [begin = Clock::now()] {
    return std::chrono::duration<double>(Clock::now() - begin).count();
  };
  champion = start({});
  if (!champion || failed(timeKernels(*champion)))
    return failure();
  expected = std::move(champion->results);

  // A round is started only if the longest so far would fit.
  double longest = state.seconds = getSeconds();
  while (state.seconds + longest < options.seconds) {
    bool isNew = postponed.empty();
    Schedules schedules = propose();
    if (schedules.empty())
      break;
    state.candidates += isNew ? schedules.size() : 0;
    bool hasImproved = challenge(std::move(schedules));
    longest = std::max(longest, getSeconds() - state.seconds);
    state.seconds = getSeconds();
    if (!options.report(state, hasImproved))
      break;
  }
  return state;
}

FailureOr<TuningState> uop::tune(Session &session, ModuleOp module,
                                 ArrayRef<Array> inputs,
                                 const TunerOptions &options) {
  FailureOr<Target> target = Target::of(module);
  if (failed(target))
    return failure();
  return Tuner(session, module, *target, inputs, options).run();
}
