// Throws through the standard library and a destructor. Prints "caught 7".
#include <iostream>
#include <stdexcept>
#include <vector>

namespace {
int unwound = 0;

struct Guard {
    ~Guard() {
        unwound = 7;
    }
};
} // namespace

int main(int count, char **) {
    try {
        const Guard guard;
        return std::vector<int>().at(static_cast<size_t>(count));
    } catch (const std::out_of_range &) {
        std::cout << "caught " << unwound << '\n';
    }
}
