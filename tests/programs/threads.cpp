// The parts of C++ threads that lean on the runtime. Prints "once 1, future 42, destroyed 2,
// caught".
#include <atomic>
#include <cstdio>
#include <future>
#include <mutex>
#include <string>
#include <thread>

namespace {
std::atomic<int> calls, destroyed;
std::once_flag once;

struct Local {
    std::string text;
    ~Local() {
        if (text == "a string that is too long to be stored in place") destroyed++;
    }
};

void work() {
    thread_local Local local;
    local.text = "a string that is too long to be stored in place";
    std::call_once(once, [] { calls++; });
}
} // namespace

int main() {
    std::thread first(work);
    std::thread second(work);
    first.join();
    second.join();
    const int answer = std::async(std::launch::async, [] { return 42; }).get();
    try {
        std::async(std::launch::async, [] { throw std::runtime_error("caught"); }).get();
    } catch (const std::exception &error) {
        std::printf("once %d, future %d, destroyed %d, %s\n", calls.load(), answer,
                    destroyed.load(), error.what());
    }
}
