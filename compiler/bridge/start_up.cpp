// Cheaper forms of what LLVM calls as it starts. cmake/Llvm.cmake sends the calls here.
#include "compiler/bridge/internal.hpp"

#include <pthread.h>
#include <sched.h>

bool bridge::has_set_llvm_options = false;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
extern "C" {

// Each of some 600 passes registers itself through this, and glibc's makes a system call each time.
// NOLINTNEXTLINE(readability-non-const-parameter): the builtins write it
int __wrap_pthread_once(pthread_once_t *control, void (*action)()) {
    enum { NOT_STARTED = PTHREAD_ONCE_INIT, RUNNING, DONE };
    if (__atomic_load_n(control, __ATOMIC_ACQUIRE) == DONE) return 0;
    pthread_once_t expected = NOT_STARTED;
    if (__atomic_compare_exchange_n(control, &expected, RUNNING, false, __ATOMIC_ACQUIRE,
                                    __ATOMIC_ACQUIRE)) {
        action();
        __atomic_store_n(control, DONE, __ATOMIC_RELEASE);
    }
    while (__atomic_load_n(control, __ATOMIC_ACQUIRE) != DONE) sched_yield();
    return 0;
}

// lld resets LLVM's thousands of options before it sets any, which in a fork copies every page that
// holds one.
void __real__ZN4llvm2cl25ResetAllOptionOccurrencesEv();
void __wrap__ZN4llvm2cl25ResetAllOptionOccurrencesEv() {
    if (bridge::has_set_llvm_options) __real__ZN4llvm2cl25ResetAllOptionOccurrencesEv();
    bridge::has_set_llvm_options = true;
}
}
// NOLINTEND(bugprone-reserved-identifier)
