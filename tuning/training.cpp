// Ordinary C++ for order_functions.sh to compile: counts its arguments.
#include <cstdio>
#include <map>
#include <string>

int main(int count, char **arguments) {
    std::map<std::string, int> counts;
    for (int i = 1; i < count; i++) counts[arguments[i]]++;
    for (const auto &[word, times] : counts) std::printf("%s %d\n", word.c_str(), times);
}
