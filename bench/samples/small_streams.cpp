#include <iostream>
#include <vector>

int main() {
    std::vector<int> numbers = {20, 21};
    numbers.push_back(1);
    int total = 0;
    for (const int number : numbers) total += number;
    std::cout << total << '\n';
}
