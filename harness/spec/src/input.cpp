// Reads and writes an input by its format.
#include "mahjong/spec/input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mahjong/support/text.hpp"
#include "print.hpp"
#include "validate.hpp"

namespace mahjong::spec {
namespace {

bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

// Parses a number as a judge writes it: no plus sign, leading zero or exponent.
std::optional<Int> number_in(std::string_view token, unsigned places) {
  constexpr std::size_t most_digits = 30;
  const bool is_negative = token.starts_with('-');
  token.remove_prefix(is_negative ? 1 : 0);
  const std::size_t point = std::min(token.find('.'), token.size());
  const std::size_t decimals = point == token.size() ? 0 : token.size() - point - 1;
  if (point == 0 || point + places > most_digits || (token[0] == '0' && point > 1) || decimals > places ||
      token.ends_with('.'))
    return std::nullopt;
  Int value = 0;
  for (std::size_t i = 0; i < token.size(); ++i) {
    if (i == point) continue;
    if (token[i] < '0' || token[i] > '9') return std::nullopt;
    value = 10 * value + (token[i] - '0');
  }
  if (places > decimals) value *= power_of(10, places - decimals);
  return is_negative ? -value : value;
}

// Returns null if the row's type selects no form.
const Repeat::Form* form_at(const Repeat& rows, const Input& input, std::size_t row) {
  if (!rows.type) return rows.forms.data();
  const auto form = std::ranges::find(rows.forms, input.columns[*rows.type][row], &Repeat::Form::label);
  return form == rows.forms.end() ? nullptr : &*form;
}

class Reader {
 public:
  // A mistake at `offset` of the text.
  struct Stop {
    std::size_t offset;
    std::string why;
  };

  // The reader stops when it comes to `wanted`.
  Reader(const Model& model, std::string_view text, std::optional<Cell> wanted = {})
      : input(model), model_(model), text_(text), wanted_(wanted) {}

  void read() {
    row(0, 0);
    if (!next_word().empty())
      throw Stop{at_, "the format has ended, but the file goes on with " + shown(next_word())};
  }

  Input input;

 private:
  static std::string shown(std::string_view word) {
    return '"' + support::printable(word.substr(0, 40)) + (word.size() > 40 ? "...\"" : "\"");
  }

  std::string_view next_word() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return {text_.data() + at_, std::find_if(text_.data() + at_, text_.data() + text_.size(), is_space)};
  }

  std::size_t line_end(std::size_t from) const { return std::min(text_.find('\n', from), text_.size()); }

  void row(std::size_t id, std::size_t place, bool is_glued = false) {
    const Repeat& repeat = model_.repeats[id];
    if (repeat.type) cell(*repeat.type, false);
    const Repeat::Form* const form = begin_form(model_, input, id, place);
    if (form == nullptr) throw Stop{at_, "no alternative starts with that"};
    for (const Item& item : form->items) {
      if (item.kind == Item::Kind::variable) cell(item.id, item.is_glued || is_glued);
      if (item.kind == Item::Kind::repeat) rows(item.id);
    }
  }

  void rows(std::size_t id) {
    const Repeat& repeat = model_.repeats[id];
    const Int count = evaluator_(repeat.last).least - repeat.first + 1;
    if (count < 0 || count > text_.size() + 1) {
      throw Stop{at_, fmt::format("{} is {}, but the file does not hold that many",
                                  text_of(model_, repeat.last, id), count + repeat.first - 1)};
    }
    const std::size_t begin = input.rows(id);
    input.starts[id].push_back(begin + static_cast<std::size_t>(count));
    for (std::size_t variable = 0; variable < model_.variables.size() && begin == 0; ++variable) {
      if (model_.variables[variable].repeat == id) input.columns[variable].reserve(input.rows(id));
    }
    for (std::size_t place = 0; place < count; ++place) {
      evaluator_.at[repeat.depth() - 1] = static_cast<std::int64_t>(repeat.first + place);
      row(id, begin + place, repeat.is_glued() && place > 0);
    }
    if (repeat.is_glued() && count > 0 && at_ < text_.size() && !is_space(text_[at_]))
      throw Stop{at_, fmt::format("the string should end after {} characters, but goes on", count)};
  }

  void cell(std::size_t id, bool is_glued) {
    const Variable& variable = model_.variables[id];
    std::vector<Int>& column = input.columns[id];
    const auto name = [&] { return cell_name(model_, input, {id, column.size()}); };
    // A line with nothing on it is an empty string, where that is allowed.
    if (variable.is_hidden && variable.range.least == 0) {
      const std::size_t end = line_end(input.columns[0].empty() ? 0 : line_end(at_) + 1);
      if (text_.find_first_not_of(" \t\r\n", at_) >= end) {
        at_ = end;
        return column.push_back(0);
      }
    }
    if (!is_glued && at_ > 0 && at_ < text_.size() && !is_space(text_[at_]) && !is_space(text_[at_ - 1]))
      throw Stop{at_, "a blank should come before " + name()};
    std::string_view word = is_glued ? text_.substr(at_, 1) : next_word();
    if (wanted_ && wanted_->variable == id && wanted_->row == column.size()) throw Stop{at_, ""};
    if (word.empty())
      throw Stop{text_.find_last_not_of(" \t\n") + 1, "the file ends where " + name() + " should be"};
    if (is_space(word[0]) && !(word == " " && variable.has_blanks))
      throw Stop{at_, "the string ends where " + name() + " should be"};
    if (variable.is_hidden && model_.variables[id + 1].has_blanks)
      word = text_.substr(at_, text_.find_last_not_of(" \t\r\n", line_end(at_)) + 1 - at_);
    if (variable.is_hidden) return column.push_back(word.size());
    if (variable.is_character) word = word.substr(0, 1);
    std::optional<Int> value = number_in(word, variable.places);
    if (!value && word.size() == 1) value = symbol_for(word[0]);
    if (const auto known = value ? model_.words.end() : std::ranges::find(model_.words, word);
        known != model_.words.end())
      value = first_word + (known - model_.words.begin());
    if (!value) {
      throw Stop{at_, fmt::format("{} is {}, which is not {}", name(), shown(word),
                                  variable.range.most >= first_symbol ? "among its words"
                                  : variable.places > 0
                                      ? fmt::format("a number of up to {} decimal places", variable.places)
                                      : "a plain integer")};
    }
    column.push_back(*value);
    at_ += word.size();
  }

  const Model& model_;
  std::string_view text_;
  std::optional<Cell> wanted_;
  std::size_t at_ = 0;
  Evaluator evaluator_{model_, input};
};

class Writer {
 public:
  Writer(const Model& model, const Input& input) : model_(model), input_(input) {}

  void row(std::size_t id, std::size_t place, bool is_glued = false) {
    const Repeat& repeat = model_.repeats[id];
    if (repeat.type) cell(*repeat.type, place, false);
    for (const Item& item : form_at(repeat, input_, place)->items) {
      if (item.kind == Item::Kind::line_end) text += '\n';
      if (item.kind == Item::Kind::variable) cell(item.id, place, item.is_glued || is_glued);
      if (item.kind != Item::Kind::repeat) continue;
      const std::vector<std::size_t>& starts = input_.starts[item.id];
      for (std::size_t inner = starts[place]; inner < starts[place + 1]; ++inner)
        row(item.id, inner, model_.repeats[item.id].is_glued() && inner > starts[place]);
    }
  }

  std::string text;

 private:
  void cell(std::size_t id, std::size_t place, bool is_glued) {
    const Variable& variable = model_.variables[id];
    if (variable.is_hidden) return;
    if (!is_glued && !text.empty() && text.back() != '\n') text += ' ';
    const Int value = input_.columns[id][place];
    if (variable.places > 0 || value != static_cast<std::int64_t>(value)) {
      text += token_of(model_, value, variable.places);
    } else {
      const fmt::format_int digits(static_cast<std::int64_t>(value));
      text.append(digits.data(), digits.size());
    }
  }

  const Model& model_;
  const Input& input_;
};

// Returns the offset of the first line whose words are not those of the same line of `model_text`.
std::optional<std::size_t> first_other_line(std::string_view text, std::string_view model_text,
                                            Layout layout) {
  const auto words_in = [](std::string_view line) {
    std::size_t words = 0;
    for (std::size_t i = 0; i < line.size(); ++i)
      words += !is_space(line[i]) && (i == 0 || is_space(line[i - 1])) ? 1U : 0U;
    return words;
  };
  if (layout == Layout::exact) {
    if (text == model_text) return std::nullopt;
    return std::ranges::mismatch(text, model_text).in1 - text.begin();
  }
  std::vector<std::string_view> lines = support::split_lines(text);
  std::vector<std::string_view> right = support::split_lines(model_text);
  for (auto* const some : {&lines, &right})
    std::erase_if(*some, [&](std::string_view line) { return words_in(line) == 0; });
  const auto differs = std::ranges::mismatch(lines, right, {}, words_in, words_in).in1;
  if (differs == lines.end()) return std::nullopt;
  return differs->data() - text.data();
}

}  // namespace

const Repeat::Form* begin_form(const Model& model, Input& input, std::size_t repeat, std::size_t row) {
  const Repeat::Form* const form = form_at(model.repeats[repeat], input, row);
  for (const Repeat::Form& other : model.repeats[repeat].forms) {
    if (form == nullptr || &other == form) continue;
    for (const Item& item : other.items) {
      if (std::ranges::any_of(form->items, [&](const Item& own) { return own.is_same(item); })) continue;
      if (item.kind == Item::Kind::variable) input.columns[item.id].resize(row + 1, absent);
      if (item.kind == Item::Kind::repeat) input.starts[item.id].resize(row + 2, input.rows(item.id));
    }
  }
  return form;
}

Input read_input(const Model& model, std::string_view text, const std::string& file, Layout layout) {
  const auto error_at = [&](std::size_t offset, const std::string& why) {
    return InputError(fmt::format("{}:{}: {}", file, 1 + std::ranges::count(text.substr(0, offset), '\n'),
                                  support::printable(why)));
  };
  Reader reader(model, text);
  std::optional<Reader::Stop> stop;
  try {
    reader.read();
  } catch (const Reader::Stop& early) {
    stop = early;
  }
  // A length that is out of bounds says more than the early end that it leads to.
  if (const std::optional<Violation> violation = first_violation(model, reader.input, !stop)) {
    try {
      if (violation->cell) Reader(model, text, violation->cell).read();
    } catch (const Reader::Stop& place) {
      throw BrokenConstraint{error_at(place.offset, violation->text), violation->constraint};
    }
    throw BrokenConstraint{InputError(file + ": " + support::printable(violation->text)),
                           violation->constraint};
  }
  if (stop) throw error_at(stop->offset, stop->why);
  if (layout == Layout::any) return std::move(reader.input);
  if (const std::optional<std::size_t> offset =
          first_other_line(text, input_text(model, reader.input), layout))
    throw error_at(*offset, "the line is not laid out as the format says");
  return std::move(reader.input);
}

std::string input_text(const Model& model, const Input& input) {
  // A text that grows is for a moment in memory twice. Reserved pages that are never written cost nothing.
  constexpr std::size_t usual_width = 12;
  std::size_t cells = 0;
  for (const std::vector<Int>& column : input.columns) cells += column.size();
  Writer writer(model, input);
  writer.text.reserve(usual_width * cells);
  writer.row(0, 0);
  return std::move(writer.text);
}

}  // namespace mahjong::spec
