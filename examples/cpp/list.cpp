// Lists the solutions with a range-for loop.
//
//   cmake -S . -B build && cmake --build build && build/list 6 bitmask
#include <iostream>
#include <nqueens/nqueens.hpp>
#include <string>

int main(int argc, char** argv) try {
  const auto n = static_cast<uint32_t>(argc > 1 ? std::stoi(argv[1]) : 6);
  nqueens::Options options;
  options.solver = argc > 2 ? argv[2] : "auto";

  nqueens::Context queens;
  for (const auto& solution : queens.solutions(n, options)) {
    for (uint32_t row = 0; row < n; ++row) std::cout << solution[row] << (row + 1 < n ? ' ' : '\n');
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
