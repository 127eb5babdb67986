//===- field-bench.cpp - Times the field library --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PlainLoop.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Driver/Runner.h"
#include "uop/Field/Field.h"
#include "uop/Pipeline/Pipeline.h"
#include "llvm/Support/FormatVariadic.h"

#include <chrono>

using namespace uopfield;

namespace cl = llvm::cl;

static cl::OptionCategory category("Options");
static cl::opt<std::string> deviceName("device", cl::desc("Where to run"),
                                       cl::init("cpu"), cl::cat(category));
static cl::opt<int> lanes("lanes", cl::desc("The sites in a group"),
                          cl::init(Options().lanes), cl::cat(category));
static cl::opt<bool> lanesAsWorkgroup("lanes-as-workgroup",
                                      cl::desc("Run each group as a workgroup"),
                                      cl::cat(category));
static cl::opt<bool> printKernels("print-kernels", cl::desc("Print the source"),
                                  cl::cat(category));
static cl::opt<unsigned> megabytes("megabytes",
                                   cl::desc("The size of each large field"),
                                   cl::init(512), cl::cat(category));
static cl::opt<unsigned>
    cachedKilobytes("cached-kilobytes",
                    cl::desc("The size of each field that fits the cache"),
                    cl::init(72), cl::cat(category));

static cl::opt<unsigned>
    batchMs("batch-ms", cl::desc("The least time that a batch of calls takes"),
            cl::init(20), cl::cat(category));

static llvm::ExitOnError exitOnError("error: ");

namespace {
/// Work that a device may queue, and how to wait for it.
struct Contender {
  std::function<void()> call;
  std::function<void()> wait = [] {};
};
} // namespace

/// Returns the median microseconds of a call of each. They take turns, in
/// batches.
static std::vector<double> race(llvm::ArrayRef<Contender> contenders) {
  constexpr int kRounds = 11;

  using Clock = std::chrono::steady_clock;
  auto time = [](const Contender &contender, int64_t calls) {
    Clock::time_point start = Clock::now();
    for (int64_t call = 0; call != calls; ++call)
      contender.call();
    contender.wait();
    return std::chrono::duration<double, std::micro>(Clock::now() - start)
        .count();
  };
  std::vector<int64_t> batches(contenders.size(), 1);
  for (auto [contender, calls] : llvm::zip_equal(contenders, batches))
    for (time(contender, 1); time(contender, calls) < batchMs * 1000.0;)
      calls *= 2;
  std::vector<std::vector<double>> samples(contenders.size());
  for (int round = 0; round != kRounds; ++round)
    for (auto [contender, calls, times] :
         llvm::zip_equal(contenders, batches, samples))
      times.push_back(time(contender, calls) / static_cast<double>(calls));
  std::vector<double> medians;
  for (std::vector<double> &times : samples) {
    llvm::sort(times);
    medians.push_back(times[kRounds / 2]);
  }
  return medians;
}

namespace {
/// Three fields of 3x3 complex matrices.
template <typename Real>
struct Product {
  using Link = Matrix<std::complex<Real>, 3>;
  static constexpr const char *kName = sizeof(Real) == 4 ? "f32" : "f64";

  explicit Product(int64_t sites)
      : lattice({sites}, {{deviceName}, lanes, printKernels, lanesAsWorkgroup}),
        a(lattice), b(lattice), c(lattice) {
    each(lattice, [&](Site x) {
      for (int index = 0; index != 9; ++index) {
        auto phase = cast<Real>((x.index() + index) & 15);
        a[x](index / 3, index % 3) = phase + timesI(phase - 7);
        b[x](index % 3, index / 3) = 3 - phase + timesI(phase);
      }
    });
  }

  Contender queue(auto body) {
    return {[this, body] { each(lattice, body); },
            [this] { lattice.synchronize(); }};
  }
  Contender multiply() {
    return queue([this](Site x) { c[x] = a[x] * b[x]; });
  }
  /// Checks the product's last sites, whose values are exact.
  void check() {
    multiply().call();
    int64_t count = std::min<int64_t>(lattice.getNumSites(), 100);
    int64_t first = lattice.getNumSites() - count;
    std::vector<Link> as = a.read(first, count), bs = b.read(first, count),
                      expected(count);
    auto plain = [](std::vector<Link> &links) {
      return reinterpret_cast<PlainMatrix<Real> *>(links.data());
    };
    multiplyPlainly(plain(expected), plain(as), plain(bs), count);
    if (c.read(first, count) != expected)
      throw Error("the product is wrong");
  }

  Lattice lattice;
  Field<Link> a, b, c;
};
} // namespace

template <typename Real>
static void measureBandwidth(uoprt::Device &device) {
  using Link = Product<Real>::Link;
  size_t sites = (size_t{megabytes} << 20) / sizeof(Link) / lanes * lanes;
  size_t bytes = sites * sizeof(Link);
  Product<Real> product(sites);
  product.check();
  Lattice flat({static_cast<int64_t>(bytes / sizeof(Real))}, {{deviceName}});
  Field<Real> original(flat), copy(flat);
  uoprt::DeviceMemory from = exitOnError(device.allocate(bytes)),
                      to = exitOnError(device.allocate(bytes));
  exitOnError(device.poison(from.get(), bytes));
  std::vector<double> times =
      race({product.multiply(),
            product.queue([&](Site x) { product.c[x] = product.a[x]; }),
            {[&] { each(flat, [&](Site x) { copy[x] = original[x]; }); },
             [&] { flat.synchronize(); }},
            {[&] { exitOnError(device.copy(to.get(), from.get(), bytes)); },
             [&] { exitOnError(device.synchronize()); }}});
  auto getRate = [&](int fields, double time) {
    return fields * static_cast<double>(bytes) / time / 1000;
  };
  double rate = getRate(3, times[0]);
  llvm::outs() << llvm::formatv("{0} product in memory: {1:f1} GB/s\n",
                                product.kName, rate);
  for (auto [name, time] : llvm::zip_equal(
           std::array{"a copy between the same fields",
                      "a copy of a scalar field", "the device's own copy"},
           llvm::drop_begin(times)))
    llvm::outs() << llvm::formatv("  {0:p0} of {1} ({2:f1} GB/s)\n",
                                  rate / getRate(2, time), name,
                                  getRate(2, time));
}

template <typename Real>
static void measureInCache() {
  size_t sites = (size_t{cachedKilobytes} << 10) / sizeof(PlainMatrix<Real>);
  Product<Real> product(sites);
  product.check();
  std::vector<PlainMatrix<Real>> a(sites), b(sites), c(sites);
  auto standard = [](std::vector<PlainMatrix<Real>> &links) {
    return reinterpret_cast<StandardMatrix<Real> *>(links.data());
  };
  std::vector<double> times = race(
      {product.multiply(),
       {[&] { multiplyPlainly(standard(c), standard(a), standard(b), sites); }},
       {[&] { multiplyPlainly(c.data(), a.data(), b.data(), sites); }}});
  llvm::outs() << llvm::formatv(
      "{0} product of {1} sites: {2:f2} us, {3:f1} times as fast as a loop on "
      "std::complex, and {4:f1} times one with the parts written out\n",
      product.kName, sites, times[0], times[1] / times[0], times[2] / times[0]);
}

/// Returns a program whose only kernel stores one number.
static uoprt::Program compileTinyProgram(const uoprt::Device &device) {
  using namespace mlir::uop;
  Session session;
  auto module = session.parse(llvm::MemoryBuffer::getMemBuffer(R"(
    func.func @tiny() -> tensor<f32> {
      %one = arith.constant dense<1.0> : tensor<f32>
      return %one : tensor<f32>
    })"));
  if (module && succeeded(setTarget(*module, device.getTarget())) &&
      succeeded(session.runPasses(*module, [](mlir::PassManager &manager) {
        buildPipeline(manager, PipelineOptions());
      })))
    if (auto program =
            emitProgram(module->lookupSymbol<mlir::func::FuncOp>("tiny"));
        succeeded(program))
      return *program;
  throw Error("cannot compile the kernel to compare with");
}

/// The calls are on one group, so their kernels take next to no time.
static void measureCalls(uoprt::Device &device) {
  uoprt::Program program = compileTinyProgram(device);
  auto module = exitOnError(device.build(program, uoprt::CodeCache()));
  uoprt::DeviceMemory result = exitOnError(device.allocate(sizeof(float)));
  uoprt::Launch launch{0, {1, 1, 1}, {1, 1, 1}, {result.get()}, {}};

  Product<float> product(lanes);
  float factor = 0;
  std::vector<double> times =
      race({{[&] { exitOnError(module->launch(launch)); },
             [&] { exitOnError(device.synchronize()); }},
            product.multiply(),
            product.queue([&](Site x) {
              factor = 1 - factor;
              product.c[x] =
                  product.a[x] * product.b[x] + factor * product.a[x];
            })});
  llvm::outs() << llvm::formatv(
      "a repeated each: {0:f2} us beyond a bare launch ({1:f2} us), and {2:f2} "
      "us with a number that changes\n",
      times[1] - times[0], times[0], times[2] - times[0]);
}

int main(int argc, char **argv) {
  mlir::registerPassManagerCLOptions();
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "Times the field library\n");
  try {
    if (lanes < 1)
      throw Error("--lanes must be positive");
    auto device = exitOnError(uoprt::openDevice(deviceName));
    llvm::outs() << device->getName() << ", " << lanes << " lanes\n";
    measureBandwidth<float>(*device);
    measureBandwidth<double>(*device);
    if (deviceName == "cpu") {
      measureInCache<float>();
      measureInCache<double>();
    }
    measureCalls(*device);
  } catch (const Error &error) {
    llvm::errs() << "error: " << error.what() << "\n";
    return EXIT_FAILURE;
  }
}
