//===- Names.cpp - The names in standalone source -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Names.h"

#include "uop/Emit/Emit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Host.h"

using namespace mlir;
using namespace mlir::uop;

static bool isFree(StringRef name) {
  static const llvm::Regex plain("^[A-Za-z][A-Za-z0-9_]*$");
  // What the support's headers declare beside the C library of the optimizer.
  static const llvm::Regex taken(
      "^(UOP_.*|pthread_.*|sched_.*|cl[A-Z].*|hip[A-Z].*|cu[A-Z].*|NULL|FILE|"
      "EOF|"
      "access|acct|alarm|brk|clone|close|crypt|daemon|dup2?|link|nice|pause|"
      "revoke|sleep|swab|sync|truncate|unshare)$");
  llvm::TargetLibraryInfoImpl library(
      llvm::Triple{llvm::sys::getProcessTriple()});
  llvm::LibFunc function = {};
  return plain.match(name) && !taken.match(name) && !isReservedName(name) &&
         !library.getLibFunc(name, function);
}

llvm::Expected<std::string> uop::getEntryName(StringRef wanted,
                                              StringRef symbol) {
  if (!wanted.empty() && !isFree(wanted))
    return llvm::createStringError("--name is '" + wanted +
                                   "', which is no identifier or is taken");
  if (!wanted.empty() || isFree(symbol))
    return (wanted.empty() ? symbol : wanted).str();
  std::string name = ("run_" + symbol).str();
  std::ranges::replace_if(name, std::not_fn(llvm::isAlnum), '_');
  return isFree(name) ? name : name + "_";
}

void uop::prefixKernels(ModuleOp module, StringRef entry) {
  SymbolTableCollection tables;
  SymbolUserMap users(tables, module);
  for (KernelOp kernel : module.getOps<KernelOp>()) {
    auto name = StringAttr::get(module.getContext(),
                                "of_" + entry + "_" + kernel.getName());
    users.replaceAllUsesWith(kernel, name);
    kernel.setSymNameAttr(name);
  }
}
