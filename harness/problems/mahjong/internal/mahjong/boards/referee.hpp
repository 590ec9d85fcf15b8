// Decides what the right answer is, and says how we know.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "mahjong/problem/case.hpp"

namespace mahjong::boards {

// The strongest support that an answer has.
enum class Evidence : std::uint8_t { exhaustive_search, certificate, two_solvers };

// One of our own methods gave another answer.
struct Dissent {
  std::string_view method;
  Answer answer;
};

struct Ruling {
  Solution truth;
  Evidence evidence = Evidence::two_solvers;
  std::optional<Dissent> dissent;
};

using Method = std::function<Solution(const Case&)>;

// The method is not thread-safe: each thread makes its own.
Method make_fast_method();

// How much a ruling may cost. Exhaustive search settles n <= 5 in any case, and a dispute gets all we have.
enum class CrossCheck : std::uint8_t {
  fast_against_search,  // where the search reaches; otherwise as `compare`
  compare,              // both solvers, and the search where it reaches
  certify,              // and a checked certificate
};

// Returns the solution, or nothing if it has no certificate that the checker accepts.
std::optional<Solution> certified_solution(const Case& problem);
// Returns certified_solution(problem), or throws std::runtime_error if there is none.
Solution require_certified(const Case& problem);

class Referee {
 public:
  explicit Referee(Method fast = make_fast_method()) : fast_(std::move(fast)) {}

  Ruling rule(const Case& problem, CrossCheck cross_check = CrossCheck::compare);

 private:
  Method fast_;
};

}  // namespace mahjong::boards
