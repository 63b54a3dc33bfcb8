#include "compiler/bridge/guard.hpp"

#include "compiler/bridge/internal.hpp"

#include <llvm/Support/CrashRecoveryContext.h>

namespace {

void give_up(void *problem, const char *reason, bool /*wants_crash_report*/) {
    *static_cast<std::string *>(problem) = std::string("it is damaged (") + reason + ")";
    llvm::CrashRecoveryContext::GetCurrent()->HandleExit(1);
}

} // namespace

bool bridge::guarded(const char *verb, const char *name, llvm::function_ref<llvm::Error()> work) {
    std::string problem = "it is damaged";
    bool succeeded = false;
    llvm::remove_fatal_error_handler();
    llvm::install_fatal_error_handler(give_up, &problem);
    llvm::install_bad_alloc_error_handler(give_up, &problem);
    llvm::CrashRecoveryContext::Enable();
    llvm::CrashRecoveryContext().RunSafely([&] {
        llvm::Error error = work();
        if (error) problem = llvm::toString(std::move(error));
        else succeeded = true;
    });
    llvm::CrashRecoveryContext::Disable();
    llvm::remove_bad_alloc_error_handler();
    llvm::remove_fatal_error_handler();
    // Some of LLVM's messages start with the name too.
    llvm::StringRef reason = problem;
    reason.consume_front(std::string("'") + name + "': ");
    return succeeded || FAIL("cannot %s %s: %s", verb, name, reason.str().c_str());
}
