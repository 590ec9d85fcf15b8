// Finds the pattern around an ellipsis.
#include <span>
#include <utility>

#include "evaluate.hpp"
#include "read/notation/syntax.hpp"

namespace mahjong::spec {
namespace {

// What two units have in common, and the one subscript in which they differ.
class Likeness {
 public:
  Likeness(std::span<const Expr> first, std::span<const Expr> last, const std::string& letter)
      : letter_(letter) {
    for (std::size_t i = 0; i < first.size(); ++i) unit.push_back(common(first[i], last[i], false));
  }

  explicit operator bool() const { return is_alike_ && has_ends_; }

  std::vector<Expr> unit;
  std::pair<Expr, Expr> ends;

 private:
  Expr common(const Expr& a, const Expr& b, bool is_subscript) {
    const bool has_same_shape = a.op == b.op && a.name == b.name && a.args.size() == b.args.size();
    if (is_subscript && a == b) return b;
    if (is_subscript && !(has_same_shape && a.op == Op::name)) {
      is_alike_ &= !has_ends_ || ends == std::pair(a, b);
      has_ends_ = true;
      ends = {a, b};
      return name_node(letter_);
    }
    is_alike_ &= has_same_shape && (a.op != Op::number || a.value == b.value);
    Expr shared = b;
    // The first two parts of a folded run are its bounds.
    for (std::size_t i = 0; is_alike_ && i < a.args.size(); ++i)
      shared.args[i] = common(a.args[i], b.args[i], a.op == Op::name || (a.op == Op::list && i < 2));
    return shared;
  }

  const std::string& letter_;
  bool is_alike_ = true;
  bool has_ends_ = false;
};

}  // namespace

std::optional<Run> run_around(const std::vector<Expr>& items, std::size_t dots, const std::string& letter) {
  for (std::size_t size = 1; size <= dots && dots + size < items.size(); ++size) {
    const auto likeness = [&](std::size_t first, std::size_t last) {
      return Likeness(std::span(items).subspan(first, size), std::span(items).subspan(last, size), letter);
    };
    const Likeness nearest = likeness(dots - size, dots + 1);
    if (!nearest) continue;
    Run run{dots - size, dots + 1 + size, nearest.unit, nearest.ends.first, nearest.ends.second};
    for (; run.begin >= size; run.begin -= size) {
      const Likeness wider = likeness(run.begin - size, dots + 1);
      if (!wider || wider.unit != run.unit || constant_difference(run.first, wider.ends.first) != 1) break;
      run.first = wider.ends.first;
    }
    for (; run.end + size <= items.size(); run.end += size) {
      const Likeness wider = likeness(dots - size, run.end);
      if (!wider || wider.unit != run.unit || constant_difference(wider.ends.second, run.last) != 1) break;
      run.last = wider.ends.second;
    }
    return run;
  }
  return std::nullopt;
}

Expr substituted(Expr expr, const Expr& old, const Expr& fresh) {
  if (expr == old) return fresh;
  for (Expr& arg : expr.args) arg = substituted(std::move(arg), old, fresh);
  return expr;
}

Expr folded(Expr expr) {
  for (Expr& arg : expr.args) arg = folded(std::move(arg));
  const auto varies = [](const Expr& part) {
    return part.op > Op::any || (part.op > Op::number && part.op < Op::negate);
  };
  if (expr.op == Op::number || expr.has(varies)) return expr;
  static const Model nothing{.repeats = {{}}};
  static const Input empty(nothing);
  const Range value = Evaluator(nothing, empty)(expr);
  const bool is_exact = value.is_known() && value.scale < first_symbol && value.most < first_symbol &&
                        value.least > -first_symbol && value.least % value.scale == 0;
  return is_exact ? number(value.least / value.scale) : expr;
}

}  // namespace mahjong::spec
