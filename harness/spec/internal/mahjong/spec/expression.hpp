// The formulas of a spec.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace mahjong::spec {

using Int = __int128;

// Arithmetic saturates here, so this also stands for "no bound".
inline constexpr Int unbounded = Int{1} << 120;
// A number in an input stays below this. A character or word is this plus its code, but a digit is its
// number.
inline constexpr Int first_symbol = Int{1} << 100;
inline constexpr Int first_word = first_symbol + 256;
inline constexpr Int blank_symbol = first_symbol + ' ';

inline Int symbol_for(char letter) {
  return letter >= '0' && letter <= '9' ? letter - '0' : first_symbol + static_cast<unsigned char>(letter);
}

enum class Op : std::uint8_t {
  number,    // `value`, which may be a symbol
  variable,  // `value` is its place in the model; `args` has a subscript for each depth
  index,     // `value` is the depth of a repeat, from 0
  sum,       // of args[0] over the rows of the repeat `value`, within the first args[1] indices
  negate,
  add,
  subtract,
  multiply,
  divide,  // exactly, by a positive constant
  modulo,
  power,
  absolute,
  floor,
  min,
  max,
  gcd,
  // These are 1 if they hold, and else 0.
  less,
  at_most,
  equal,
  unequal,
  member,  // args[0] is one of the others
  prime,
  all,
  any,
  // Only the parser makes these. A model holds none.
  name,  // `args` are its subscripts
  word,
  call,     // a statement about `args`, such as distinct(A_i)
  extreme,  // max(A_i) or min(A_i), as `name` says
  list,     // the formula around it holds for each of `args`
  tuple,
  set,
  ellipsis,
};

struct Expr {
  Op op = Op::number;
  std::vector<Expr> args = {};
  Int value = 0;
  std::string name = {};

  // Clang 14 crashes on the defaulted operator of a type that holds itself.
  bool operator==(const Expr& other) const {
    return op == other.op && value == other.value && name == other.name && args == other.args;
  }
  std::size_t id() const { return static_cast<std::size_t>(value); }
  bool is_comparison() const { return op >= Op::less && op <= Op::unequal; }
  bool is_order() const { return op == Op::less || op == Op::at_most; }
  bool is_condition() const { return op >= Op::less && op <= Op::any; }

  // Calls `visit` on this node and on all below it.
  template <class Visit>
  void each(const Visit& visit) const {
    visit(*this);
    for (const Expr& arg : args) arg.each(visit);
  }

  template <class Test>
  bool has(const Test& test) const {
    return test(*this) ||
           std::any_of(args.begin(), args.end(), [&](const Expr& arg) { return arg.has(test); });
  }
  bool has(Op wanted) const {
    return has([&](const Expr& part) { return part.op == wanted; });
  }
  bool mentions(std::size_t variable) const {
    return has([&](const Expr& part) { return part.op == Op::variable && part.id() == variable; });
  }
};

inline Expr number(Int value) { return {Op::number, {}, value}; }
inline Expr binary(Op op, Expr left, Expr right) { return {op, {std::move(left), std::move(right)}}; }
inline Expr at_most(Expr left, Expr right) { return binary(Op::at_most, std::move(left), std::move(right)); }
inline Expr operator+(Expr left, Expr right) { return binary(Op::add, std::move(left), std::move(right)); }
inline Expr operator-(Expr a, Expr b) { return binary(Op::subtract, std::move(a), std::move(b)); }
inline Expr operator*(Expr a, Expr b) { return binary(Op::multiply, std::move(a), std::move(b)); }

}  // namespace mahjong::spec
