//===- Arrays.cpp - Python's arrays and numbers as views ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Arrays.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace uopc;
using namespace nb::literals;

using dlpack::Code;
using uoprt::ElementType;
using uoprt::View;

[[noreturn]] static void reject(PyObject *kind, Role role, const char *format,
                                const auto &...values) {
  PyErr_Format(kind, "%s %zu %s", role.noun, role.position,
               llvm::formatv(format, values...).str().c_str());
  throw nb::python_error();
}

[[noreturn]] static void rejectUnshared(Role role,
                                        const nb::python_error &why) {
  reject(PyExc_ValueError, role, "cannot be shared: {0}",
         llvm::StringRef(nb::str(why.value()).c_str()).split('\n').first);
}

const Framework &Framework::of(nb::handle type) {
  // Both are leaked, so no other type can take the address of one that is here.
  static auto &known = *new llvm::DenseMap<PyObject *, const Framework *>();
  if (const Framework *framework = known.lookup(type.ptr()))
    return *framework;
  nb::object found =
      nb::module_::import_("uopc._frameworks").attr("find")(type);
  const dlpack::ExchangeApi *api = nullptr;
  if (nb::object capsule = found.attr("exchange"); !capsule.is_none())
    api = static_cast<const dlpack::ExchangeApi *>(
        nb::cast<nb::capsule>(capsule).data("dlpack_exchange_api"));
  while (api && api->major != dlpack::kMajor)
    api = api->previous;
  auto *framework = new Framework{nb::cast<bool>(found.attr("has_arrays")),
                                  nb::cast<bool>(found.attr("is_numpy")),
                                  nb::cast<bool>(found.attr("is_immutable")),
                                  api,
                                  found.attr("check"),
                                  found.attr("touch"),
                                  found.attr("as_bits"),
                                  found.attr("wrap"),
                                  found.attr("empty")};
  known[type.inc_ref().ptr()] = framework;
  return *framework;
}

//===----------------------------------------------------------------------===//
// Types and devices
//===----------------------------------------------------------------------===//

namespace {
struct Dtype {
  const char *name;
  Code code;
};
} // namespace

/// In the order of `ElementType`.
static constexpr Dtype kDtypes[] = {{"bool", Code::Bool},
                                    {"int8", Code::Int},
                                    {"int16", Code::Int},
                                    {"int32", Code::Int},
                                    {"int64", Code::Int},
                                    {"float8_e4m3fn", Code::Float8_E4M3FN},
                                    {"float8_e5m2", Code::Float8_E5M2},
                                    {"float8_e4m3fnuz", Code::Float8_E4M3FNUZ},
                                    {"float8_e5m2fnuz", Code::Float8_E5M2FNUZ},
                                    {"float16", Code::Float},
                                    {"bfloat16", Code::Bfloat},
                                    {"float32", Code::Float},
                                    {"float64", Code::Float},
                                    {"uint8", Code::UInt},
                                    {"uint16", Code::UInt},
                                    {"uint32", Code::UInt},
                                    {"uint64", Code::UInt},
                                    {"complex64", Code::Complex},
                                    {"complex128", Code::Complex}};
static_assert(std::size(kDtypes) == llvm::to_underlying(ElementType::Last) + 1);

const char *uopc::getDtypeName(ElementType type) {
  return kDtypes[llvm::to_underlying(type)].name;
}

dlpack::DataType uopc::getDataType(ElementType type) {
  return {llvm::to_underlying(kDtypes[llvm::to_underlying(type)].code),
          static_cast<uint8_t>(getByteWidth(type) * (isComplex(type) ? 16 : 8)),
          /*lanes=*/1};
}

bool uopc::isForeignToNumPy(ElementType type) {
  Code code = kDtypes[llvm::to_underlying(type)].code;
  return code == Code::Bfloat || code > Code::Bool;
}

static std::optional<ElementType> findElementType(auto matches) {
  for (size_t number = 0; number != std::size(kDtypes); ++number)
    if (auto type = static_cast<ElementType>(number); matches(type))
      return type;
  return std::nullopt;
}

dlpack::Device uopc::getMemoryOf(llvm::StringRef device) {
  auto [kind, number] = device.split(':');
  int32_t index = 0;
  (void)number.getAsInteger(10, index);
  if (kind == "cuda")
    return {nb::device::cuda::value, index};
  if (kind == "hip")
    return {nb::device::rocm::value, index};
  return {nb::device::cpu::value, 0};
}

static std::string describe(dlpack::Device device) {
  switch (device.device_type) {
  case nb::device::cpu::value:
  case nb::device::cuda_host::value:
  case nb::device::rocm_host::value:
    return "cpu";
  case nb::device::cuda::value:
  case nb::device::cuda_managed::value:
    return "cuda:" + std::to_string(device.device_id);
  case nb::device::rocm::value:
    return "hip:" + std::to_string(device.device_id);
  default:
    return "a device of DLPack's type " + std::to_string(device.device_type);
  }
}

static void checkDevice(Role role, dlpack::Device given,
                        dlpack::Device wanted) {
  if ((given.device_type != wanted.device_type ||
       given.device_id != wanted.device_id) &&
      describe(given) != describe(wanted))
    reject(PyExc_ValueError, role, "is on {0}, but should be on {1}",
           describe(given), describe(wanted));
}

//===----------------------------------------------------------------------===//
// Arrays and numbers
//===----------------------------------------------------------------------===//

/// Calls `__dlpack__`, which has `stream` wait for the array.
static nb::object getCapsule(nb::handle object, Role role,
                             dlpack::Device device, void *stream) {
  static nb::handle method = PyUnicode_InternFromString("__dlpack__");
  static nb::handle version =
      nb::make_tuple(dlpack::kMajor, dlpack::kMinor).release();
  nb::object number = nb::none();
  if (isGpu(device)) {
    // An array on another device would refuse the stream.
    nb::object place = object.attr("__dlpack_device__")();
    checkDevice(role,
                {nb::cast<int32_t>(nb::int_(nb::object(place[0]))),
                 nb::cast<int32_t>(place[1])},
                device);
    // CUDA's default stream is written as 1.
    bool isLegacy = !stream && device.device_type == nb::device::cuda::value;
    number = nb::int_(isLegacy ? 1 : reinterpret_cast<uintptr_t>(stream));
  }
  static nb::handle keywords =
      nb::make_tuple(nb::steal(PyUnicode_InternFromString("stream")),
                     nb::steal(PyUnicode_InternFromString("max_version")))
          .release();
  PyObject *arguments[] = {object.ptr(), number.ptr(), version.ptr()};
  if (PyObject *capsule =
          PyObject_VectorcallMethod(method.ptr(), arguments, 1, keywords.ptr()))
    return nb::steal(capsule);
  if (!PyErr_ExceptionMatches(PyExc_TypeError))
    throw nb::python_error();
  // The producer is older than DLPack 1.
  PyErr_Clear();
  return object.attr(method)("stream"_a = number);
}

View Borrowed::borrowArray(nb::handle object, const Framework &framework,
                           Role role, dlpack::Device device, void *stream,
                           bool isWritten, bool avoidsExchange) {
  if (!framework.hasArrays)
    reject(PyExc_TypeError, role, "is a {0}, which has no __dlpack__",
           nb::inst_name(object).c_str());
  if (!framework.check.is_none())
    if (nb::object problem = framework.check(object); !problem.is_none())
      reject(PyExc_ValueError, role, "{0}", nb::str(problem).c_str());

  std::optional<ElementType> element;
  dlpack::Managed *versioned = nullptr;
  if (framework.exchange && !avoidsExchange) {
    if (framework.exchange->fromObject(object.ptr(), &versioned) != 0)
      rejectUnshared(role, nb::python_error());
    managed.reset(versioned);
  } else {
    try {
      capsule = getCapsule(object, role, device, stream);
    } catch (nb::python_error &error) {
      if (!error.matches(PyExc_BufferError))
        throw;
      if (!framework.asBits.is_none()) {
        nb::str name(nb::getattr(object, "dtype"));
        element = findElementType([&](ElementType type) {
          return isForeignToNumPy(type) &&
                 llvm::StringRef(name.c_str()) == getDtypeName(type);
        });
      }
      if (!element)
        rejectUnshared(role, error);
      capsule = getCapsule(framework.asBits(object), role, device, stream);
    }
    if (PyCapsule_IsValid(capsule.ptr(), "dltensor_versioned"))
      versioned = static_cast<dlpack::Managed *>(
          PyCapsule_GetPointer(capsule.ptr(), "dltensor_versioned"));
    else if (!PyCapsule_IsValid(capsule.ptr(), "dltensor"))
      reject(PyExc_TypeError, role, "gave no DLPack capsule");
  }
  if (versioned && versioned->major != dlpack::kMajor)
    reject(PyExc_ValueError, role, "is of DLPack {0}, not {1}",
           versioned->major, dlpack::kMajor);
  const dlpack::Tensor &tensor =
      versioned ? versioned->tensor
                : *static_cast<dlpack::Tensor *>(
                      PyCapsule_GetPointer(capsule.ptr(), "dltensor"));

  checkDevice(role, tensor.device, device);
  // A tensor with no version cannot say that it may be written.
  if (isWritten && (!versioned || framework.isImmutable ||
                    versioned->flags & (dlpack::kReadOnly | dlpack::kIsCopied)))
    reject(PyExc_ValueError, role, "is read-only, but the program writes it");
  if (!element)
    element = findElementType([&](ElementType type) {
      return kDtypes[llvm::to_underlying(type)].code ==
                 Code{tensor.dtype.code} &&
             getDataType(type) == tensor.dtype;
    });
  if (!element)
    reject(PyExc_ValueError, role,
           "has elements of DLPack's kind {0} and {1} bits, which uopc lacks",
           tensor.dtype.code, tensor.dtype.bits * tensor.dtype.lanes);
  sizes.assign(tensor.shape, tensor.shape + tensor.ndim);
  if (tensor.strides)
    sizes.append(tensor.strides, tensor.strides + tensor.ndim);
  return {*element, llvm::ArrayRef(sizes).take_front(tensor.ndim),
          llvm::ArrayRef(sizes).drop_front(tensor.ndim),
          static_cast<char *>(tensor.data) + tensor.byte_offset};
}

View Borrowed::convertNumber(nb::handle object, Role role, ElementType type) {
  const llvm::fltSemantics *semantics = getSemantics(type);
  nb::object number;
  // NumPy's `bool` has no `__index__`, and `float` would parse a string.
  if (llvm::StringRef(Py_TYPE(object.ptr())->tp_name) == "numpy.bool")
    object = PyObject_IsTrue(object.ptr()) ? Py_True : Py_False;
  if (PyNumber_Check(object.ptr()))
    number =
        nb::steal((semantics ? PyNumber_Float : PyNumber_Index)(object.ptr()));
  if (!number) {
    PyErr_Clear();
    reject(PyExc_TypeError, role, "is a {0}, but should be {1}",
           nb::inst_name(object).c_str(), getName(type));
  }
  if (semantics) {
    llvm::APFloat value(PyFloat_AS_DOUBLE(number.ptr()));
    bool isInexact = false;
    value.convert(*semantics, llvm::APFloat::rmNearestTiesToEven, &isInexact);
    bits = value.bitcastToAPInt().getZExtValue();
    return {type, {}, {}, &bits};
  }
  // A signless integer may be given as signed or as unsigned.
  unsigned width = type == ElementType::I1 ? 1 : getByteWidth(type) * 8;
  int64_t negative = 0;
  if (!(nb::try_cast(number, bits) && llvm::isUIntN(width, bits))) {
    if (isUnsigned(type) || width == 1 || !nb::try_cast(number, negative) ||
        !llvm::isIntN(width, negative))
      reject(PyExc_OverflowError, role, "is {0}, which {1} cannot hold",
             nb::str(number).c_str(), getName(type));
    bits = negative;
  }
  return {type, {}, {}, &bits};
}
