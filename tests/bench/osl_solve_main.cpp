// Has the df-pn of libosl search each SFEN position on standard input, and prints how many it decided and the CPU
// seconds.
#include <vector>
// libosl forgets to include that.
#include <osl/checkmate/dfpn.h>
#include <osl/oslConfig.h>
#include <osl/usi.h>

#include <ctime>
#include <iostream>

int main() {
  constexpr std::size_t nodes = 1'000'000;
  osl::OslConfig::setUp();
  int decided = 0;
  std::clock_t spent = 0;
  for (std::string line; std::getline(std::cin, line);) {
    try {
      osl::NumEffectState state;
      osl::usi::parse("sfen " + line + " 1", state);
      // Making and freeing the table is not timed.
      osl::checkmate::DfpnTable table{state.turn()};
      osl::checkmate::Dfpn search;
      search.setTable(&table);
      osl::Move best;
      const std::clock_t start = std::clock();
      decided +=
          search.hasCheckmateMove(state, osl::HashKey{state}, osl::PathEncoding{state.turn()}, nodes, best).isFinal()
              ? 1
              : 0;
      spent += std::clock() - start;
    } catch (const std::exception& error) {
      std::cerr << line << ": " << error.what() << '\n';
    }
  }
  std::cout << decided << ' ' << static_cast<double>(spent) / CLOCKS_PER_SEC << '\n';
}
