//===- Recording.cpp - Collects the nodes of a body -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Errors.h"
#include "Plan.h"

#include <atomic>

using namespace uopfield;
using namespace uopfield::detail;

namespace {
/// Its lists keep their memory, so a repeated body allocates nothing.
struct Recorder {
  int32_t getPosition(Handle handle) const {
    if (handle.recording != number)
      fail(body.location, "a value or site from another body is used here");
    return handle.node;
  }
  Handle add(const Node &node) {
    body.nodes.push_back(node);
    return {static_cast<int32_t>(body.nodes.size() - 1), number};
  }
  int64_t getExtent(int dimension) const {
    const std::vector<int64_t> &extents = lattice->partition.extents;
    if (dimension < 0 || dimension >= std::ssize(extents))
      fail(body.location, "dimension {0} is outside 0..{1}", dimension,
           extents.size() - 1);
    return extents[dimension];
  }
  Plan &findPlan();

  /// Null between recordings.
  LatticeState *lattice = nullptr;
  uint32_t number = 0;
  Body body;
  std::string key;
};
} // namespace

static thread_local Recorder recorder;

static Recorder &getOpenRecorder() {
  if (!recorder.lattice)
    fail("an expression is used outside the body of an each or a sum");
  return recorder;
}

Handle detail::record(Op op, TensorType type,
                      std::initializer_list<Handle> operands, int32_t element) {
  Recorder &open = getOpenRecorder();
  Node node{op, type, {}, element};
  for (auto [position, operand] : llvm::zip(node.operands, operands))
    position = open.getPosition(operand);
  return open.add(node);
}

Handle detail::recordHostValue(TensorType type, const void *value) {
  Recorder &open = getOpenRecorder();
  auto first = static_cast<int32_t>(open.body.scalars.size());
  size_t width = uoprt::getByteWidth(getElementType(type.real));
  for (int index = 0; index != type.countReals(); ++index) {
    int64_t bits = 0;
    std::memcpy(&bits, static_cast<const char *>(value) + index * width, width);
    open.body.scalars.push_back({type.real, bits});
  }
  return open.add({Op::HostValue, type, {}, first});
}

Handle detail::recordShift(Handle site, int dimension, int64_t distance) {
  Recorder &open = getOpenRecorder();
  auto steps =
      static_cast<int32_t>(llvm::mod(distance, open.getExtent(dimension)));
  return open.add({Op::Shift, {}, {open.getPosition(site)}, dimension, steps});
}

Handle detail::recordCoordinate(Handle site, int dimension) {
  getOpenRecorder().getExtent(dimension);
  return record(Op::Coordinate, getType<int32_t>(), {site}, dimension);
}

Handle detail::recordLoad(const std::shared_ptr<Storage> &field, Handle site) {
  Recorder &open = getOpenRecorder();
  if (!field)
    fail(open.body.location, "a field is used after it was moved from");
  if (field->lattice.get() != open.lattice)
    fail(open.body.location, "a field of another lattice is used here");
  auto &fields = open.body.fields;
  auto position =
      static_cast<int32_t>(llvm::find(fields, field) - fields.begin());
  if (position == std::ssize(fields))
    fields.push_back(field);
  return open.add({Op::Load, field->type, {open.getPosition(site)}, position});
}

void detail::recordStore(Handle load, Handle value) {
  Recorder &open = getOpenRecorder();
  Node store = open.body.nodes[open.getPosition(load)];
  store.op = Op::Store;
  store.operands[1] = open.getPosition(value);
  open.add(store);
}

int32_t detail::locateElement(TensorType type, int row, int column) {
  for (auto [index, extent] :
       {std::pair(row, type.rows), std::pair(column, type.columns)})
    if (index < 0 || index >= extent)
      fail(getOpenRecorder().body.location, "index {0} is outside 0..{1}",
           index, extent - 1);
  return row * type.columns + column;
}

Plan &Recorder::findPlan() {
  // A failure names the place of its own each.
  auto header = std::to_array<int64_t>(
      {reinterpret_cast<intptr_t>(body.location.file_name()),
       body.location.line(), body.term.value_or(-1)});
  key.assign(reinterpret_cast<const char *>(&header), sizeof(header));
  llvm::MutableArrayRef<char> nodes = getBytes(body.nodes);
  key.append(nodes.data(), nodes.size());
  auto found = lattice->plans.find(key);
  if (found == lattice->plans.end())
    found =
        lattice->plans.try_emplace(key, std::make_unique<Plan>(*lattice, body))
            .first;
  return *found->second;
}

Recording::Recording(const Lattice &lattice, std::source_location location) {
  static std::atomic<uint32_t> numRecordings;
  if (recorder.lattice)
    fail(location, "an each or a sum cannot be in the body of another");
  recorder.lattice = lattice.state.get();
  recorder.number = ++numRecordings;
  recorder.body.location = location;
}

Recording::~Recording() {
  recorder.lattice = nullptr;
  recorder.body.nodes.clear();
  recorder.body.term.reset();
  recorder.body.fields.clear();
  recorder.body.scalars.clear();
}

void Recording::run() { recorder.findPlan().run(recorder.body); }

void Recording::run(Handle term, void *result) {
  recorder.body.term = recorder.getPosition(term);
  Plan &plan = recorder.findPlan();
  plan.run(recorder.body);
  plan.collectSum(result);
}
