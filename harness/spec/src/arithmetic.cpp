// Arithmetic on ranges, and on formulas.
#include <algorithm>
#include <utility>

#include "evaluate.hpp"

namespace mahjong::spec {
namespace {

void share_scale(Range& a, Range& b) {
  if (a.scale == b.scale) return;
  const Int scale = times(a.scale, b.scale);
  const Range left{times(a.least, b.scale), times(a.most, b.scale), scale};
  b = {times(b.least, a.scale), times(b.most, a.scale), scale};
  a = left;
}

Range product(const Range& a, const Range& b) {
  const auto [least, most] = std::minmax(
      {times(a.least, b.least), times(a.least, b.most), times(a.most, b.least), times(a.most, b.most)});
  return {least, most, times(a.scale, b.scale)};
}

Range raised(const Range& base, const Range& exponent) {
  if (exponent.least < 0 || exponent.scale != 1 || (base.scale != 1 && !exponent.is_known())) return {};
  const Int scale = power_of(base.scale, exponent.least);
  if (base.is_known() && exponent.is_known()) {
    const Int value = power_of(base.least, exponent.least);
    return {value, value, scale};
  }
  const Int most = power_of(std::max({magnitude(base.least), base.most, Int{1}}), exponent.most);
  return {base.least > 0 ? power_of(base.least, exponent.least) : base.least == 0 ? 0 : -most, most, scale};
}

// Adds factor * expr to a sum of terms, whose constant is the term with no expression.
void add_terms(const Expr& expr, Int factor, Int& constant, std::vector<std::pair<const Expr*, Int>>& terms) {
  if (expr.op == Op::number) {
    constant = plus(constant, times(factor, expr.value));
  } else if (expr.op == Op::add || expr.op == Op::subtract) {
    add_terms(expr.args[0], factor, constant, terms);
    add_terms(expr.args[1], expr.op == Op::add ? factor : -factor, constant, terms);
  } else if (expr.op == Op::multiply && expr.args[0].op == Op::number) {
    add_terms(expr.args[1], times(factor, expr.args[0].value), constant, terms);
  } else {
    auto term = std::ranges::find_if(terms, [&](const auto& other) { return *other.first == expr; });
    if (term == terms.end()) term = terms.insert(term, {&expr, 0});
    term->second = plus(term->second, factor);
  }
}

}  // namespace

// Miller and Rabin's test, with bases that make it exact below 2^64.
bool is_prime(Int value) {
  using Wide = unsigned __int128;
  if (value < 2 || value >> 64 != 0) return false;
  const auto n = static_cast<Wide>(value);
  const auto passes = [&](Wide base) {
    if (n % base == 0) return n == base;
    Wide odd = n - 1;
    while (odd % 2 == 0) odd /= 2;
    Wide x = 1;
    for (Wide bits = odd; bits > 0; bits /= 2, base = base * base % n) x = bits % 2 == 1 ? x * base % n : x;
    if (x == 1) return true;
    for (; odd < n - 1 && x != n - 1; odd *= 2) x = x * x % n;
    return x == n - 1;
  };
  return std::ranges::all_of(std::array{2U, 3U, 5U, 7U, 11U, 13U, 17U, 19U, 23U, 29U, 31U, 37U}, passes);
}

Int plus(Int a, Int b) { return std::clamp(a + b, -unbounded, unbounded); }

Int times(Int a, Int b) {
  if ((magnitude(a) | magnitude(b)) >> 60 == 0 || a == 0 || magnitude(b) <= unbounded / magnitude(a))
    return a * b;
  return (a < 0) == (b < 0) ? unbounded : -unbounded;
}

Int power_of(Int base, Int exponent) {
  Int result = 1;
  for (; exponent > 0; exponent /= 2, base = times(base, base))
    result = exponent % 2 == 1 ? times(result, base) : result;
  return result;
}

Int floor_divide(Int a, Int positive) {
  return positive == 1 ? a : a / positive - (a % positive < 0 ? 1 : 0);
}

std::optional<Int> constant_difference(const Expr& a, const Expr& b) {
  Int constant = 0;
  std::vector<std::pair<const Expr*, Int>> terms;
  add_terms(a, 1, constant, terms);
  add_terms(b, -1, constant, terms);
  if (std::ranges::any_of(terms, [](const auto& term) { return term.second != 0; })) return std::nullopt;
  return constant;
}

Range Evaluator::arithmetic(const Expr& expr) {
  Range a = (*this)(expr.args[0]);
  if (expr.op == Op::negate) return {-a.most, -a.least, a.scale};
  if (expr.op == Op::absolute)
    return {std::max({a.least, -a.most, Int{0}}), std::max(-a.least, a.most), a.scale};
  if (expr.op == Op::floor) return {floor_divide(a.least, a.scale), floor_divide(a.most, a.scale)};
  Range b = (*this)(expr.args[1]);
  if (expr.op == Op::multiply) return product(a, b);
  if (expr.op == Op::divide) return product(a, {b.scale, b.scale, b.least});
  if (expr.op == Op::power) return raised(a, b);
  share_scale(a, b);
  if (expr.op == Op::add) return {plus(a.least, b.least), plus(a.most, b.most), a.scale};
  if (expr.op == Op::subtract) return {plus(a.least, -b.most), plus(a.most, -b.least), a.scale};
  if (expr.op == Op::min) return {std::min(a.least, b.least), std::min(a.most, b.most), a.scale};
  if (expr.op == Op::max) return {std::max(a.least, b.least), std::max(a.most, b.most), a.scale};
  if (expr.op == Op::gcd) {
    if (!a.is_known() || !b.is_known()) return {0, std::max({-a.least, a.most, -b.least, b.most}), a.scale};
    while (b.least != 0) a.least = std::exchange(b.least, a.least % b.least);
    return {magnitude(a.least), magnitude(a.least), a.scale};
  }
  if (!a.is_known() || !b.is_known()) return {0, std::max(-b.least, b.most), a.scale};
  const Int divisor = magnitude(b.least);
  const Int rest = divisor == 0 ? magnitude(a.least) : a.least - floor_divide(a.least, divisor) * divisor;
  return {rest, rest, a.scale};
}

Range Evaluator::comparison(const Expr& expr) {
  const Range left = (*this)(expr.args[0]);
  if (expr.op == Op::prime) {
    if (!left.is_known()) return {0, left.most >= 2 ? 1 : 0};
    const Int truth = left.scale == 1 && is_prime(left.least) ? 1 : 0;
    return {truth, truth};
  }
  bool must = false;
  bool may = false;
  for (std::size_t i = 1; i < expr.args.size() && !must; ++i) {
    Range a = left;
    Range b = (*this)(expr.args[i]);
    share_scale(a, b);
    if (expr.is_order()) {
      const Int gap = expr.op == Op::less ? 1 : 0;
      return {a.most + gap <= b.least ? 1 : 0, a.least + gap <= b.most ? 1 : 0};
    }
    must = a.is_known() && b.is_known() && a.least == b.least;
    may = may || (a.least <= b.most && b.least <= a.most);
  }
  if (expr.op == Op::unequal) return {may ? 0 : 1, must ? 0 : 1};
  return {must ? 1 : 0, may ? 1 : 0};
}

Range Evaluator::condition(const Expr& expr) {
  const bool needs_all = expr.op == Op::all;
  Range truth{needs_all ? 1 : 0, needs_all ? 1 : 0};
  for (const Expr& arg : expr.args) {
    const Range part = (*this)(arg);
    truth = needs_all ? Range{truth.least & part.least, truth.most & part.most}
                      : Range{truth.least | part.least, truth.most | part.most};
  }
  return truth;
}

}  // namespace mahjong::spec
