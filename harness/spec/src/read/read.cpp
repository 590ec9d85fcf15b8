#include "mahjong/spec/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "analyse.hpp"
#include "generate/builder.hpp"
#include "mahjong/problem/encoding.hpp"
#include "mahjong/problem/error.hpp"
#include "mahjong/spec/pattern.hpp"
#include "mahjong/support/text.hpp"
#include "print.hpp"
#include "read/constraints.hpp"
#include "read/format.hpp"
#include "read/page.hpp"
#include "read/spellings.hpp"

namespace mahjong::spec {
namespace {

constexpr std::size_t longest_line = 4000;  // bytes

class SpecReader {
 public:
  SpecReader(Page page, const std::string& file, const ReadOptions& options)
      : page_(std::move(page)), file_(file), options_(options) {
    for (const std::string& constraint : options.where)
      page_.constraints.push_back({0, with_plain_signs(constraint)});
  }

  Spec read() {
    Format format;
    for (const Line& line : page_.format) format.add_line(line.text, line.number);
    if (page_.format.empty())
      throw InputError(file_ +
                       " has no input format. Paste a whole statement, or type its format and constraints");
    // While the constraints are added, a clause's line is its place among them.
    std::vector<Clause> clauses;
    for (std::size_t place = 0; place < page_.constraints.size(); ++place) {
      std::vector<Clause> parts;
      attempt(place, [&] {
        for (const std::string& formula : formulas_of(page_.constraints[place].text)) {
          for (Clause& clause : parse_constraint(formula, format.names())) parts.push_back(std::move(clause));
        }
        for (Clause& clause : parts) clauses.emplace_back(std::move(clause)).line = place;
      });
    }
    Model model{file_};
    format.build(model, clauses);
    std::stable_partition(clauses.begin(), clauses.end(), std::not_fn(is_about_graph));
    const bool is_directed =
        std::ranges::any_of(clauses, [](const Clause& clause) { return clause.body.name == "directed"; });
    for (Clause& clause : clauses) {
      const std::size_t place = std::exchange(clause.line, page_.constraints[clause.line].number);
      attempt(place, [&] {
        is_about_graph(clause) ? add_graph(model, clause, is_directed) : add_constraint(model, clause);
      });
    }
    analyse(model);
    for (const auto& [place, text] : left_) page_.remarks.left_to_validator.push_back(text);
    return {std::move(model), std::move(page_.remarks)};
  }

 private:
  template <class Work>
  void attempt(std::size_t place, const Work& work) try {
    if (page_.constraints[place].text.size() > longest_line) throw Misread("it is too long");
    work();
  } catch (const Misread& misread) {
    const Line& line = page_.constraints[place];
    if (line.is_hint) return;
    static const Pattern is_prose = "[a-z]{2} [a-z]{2,} [a-z]{2}";
    const std::string text =
        support::printable(fmt::format("{}: {}", place_of(file_, line.number), line.text.substr(0, 300)));
    if (options_.has_validator && line.number > 0) {
      left_[place] = text;
      return;
    }
    throw InputError(fmt::format(
        "{}\nThat line cannot be used: {}.\nReword it in the plain notation (`mahjong validate --help` shows "
        "that){}",
        text,
        is_prose.finds(line.text) &&
                std::string_view(misread.what()).find("; write") == std::string_view::npos
            ? "it is no phrase that is understood, or does not fit the format"
            : support::printable(misread.what()),
        line.number == 0
            ? ""
            : "; or put # before it, if no input can break it; or give a --validator that checks it"));
  }

  Page page_;
  const std::string& file_;
  const ReadOptions& options_;
  std::map<std::size_t, std::string> left_;
};

Spec understood(const std::string& text, const std::string& file, const ReadOptions& options) try {
  return SpecReader(read_page(text, file), file, options).read();
} catch (const BadLine& bad) {
  const std::vector<std::string_view> lines = support::split_lines(text);
  const std::string_view shown =
      bad.line > 0 && bad.line <= lines.size() ? lines[bad.line - 1].substr(0, 300) : "";
  throw InputError(fmt::format("{}: {}\nThat line cannot be used: {}.", place_of(file, bad.line),
                               support::printable(with_plain_signs(std::string(shown))),
                               support::printable(bad.why)));
}

}  // namespace

Spec read_spec(std::string_view bytes, const std::string& file, const ReadOptions& options) {
  const std::string text = as_plain_text(bytes, file);
  if (text.size() > longest_spec)
    throw InputError(fmt::format("{} is longer than a spec may be, {} bytes", file, longest_spec));
  Spec spec = understood(text, file, options);
  // A sample need not meet --where.
  const Model stated =
      options.where.empty() ? spec.model : understood(text, file, {{}, options.has_validator}).model;
  for (std::size_t i = 0; i < spec.remarks.samples.size(); ++i) {
    try {
      read_input(stated, spec.remarks.samples[i].input, fmt::format("sample {}", i + 1), Layout::same_lines);
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("{}: the statement was misread, for it refuses its own {}\nType its format and "
                      "constraints in the plain "
                      "notation (`mahjong validate --help` shows that)",
                      place_of(file, spec.remarks.samples[i].line), error.what()));
    }
  }
  require_some_input(spec.model);
  return spec;
}

}  // namespace mahjong::spec
