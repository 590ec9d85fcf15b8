#include "crash.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <span>

#include "mahjong/support/text.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

using Lines = std::span<const std::string_view>;
using Text = std::string_view;

// These two functions return "" if `mark` is not in the text.
Text after(Text text, Text mark) {
  return boost::contains(text, mark) ? text.substr(text.find(mark) + mark.size()) : "";
}
Text before_last(Text text, Text mark) {
  return boost::contains(text, mark) ? text.substr(0, text.rfind(mark)) : "";
}

Text up_to(Text text, Text bytes) { return text.substr(0, text.find_first_of(bytes)); }

// Returns "Error" from a line such as "a.b.Error: a message".
Text type_in(Text line) {
  const Text type = up_to(line, ":");
  return type.substr(type.rfind('.') + 1);
}

// Returns "a.rs:3" from text such as "    at f (/src/a.rs:3:5)". The column is left out.
std::string site_in(Text text) {
  for (std::size_t colon = 0; (colon = text.find(':', colon + 1)) != Text::npos;) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", colon + 1), text.size());
    const std::size_t start = text.find_last_of("/( \t", colon) + 1;
    if (end > colon + 1 && boost::contains(text.substr(start, colon - start), "."))
      return std::string(text.substr(start, end - start));
  }
  return "";
}

// Returns the first frame that is in none of the runtime's own code.
std::string first_own_site(Lines lines, std::initializer_list<Text> foreign) {
  for (const Text line : lines) {
    if (support::contains_any(line, foreign)) continue;
    if (std::string site = site_in(line); !site.empty()) return site;
  }
  return "";
}

std::string with_site(Text cause, const std::string& site) {
  constexpr std::size_t longest = 80;
  // A stack overflows wherever the recursion happens to be.
  const bool has_site = !site.empty() && !support::contains_any(cause, {"RecursionError", "StackOverflow"});
  return cause.empty() ? "" : std::string(cause.substr(0, longest)) + (has_site ? " at " + site : "");
}

// Each of these reads a report that starts at the first of `lines`, or gives "".

// glibc opens the condition with ` and libstdc++ with '.
std::string c_assertion(Lines lines) {
  const Text condition = before_last(after(lines[0], ": Assertion "), "' failed");
  if (condition.empty()) return "";
  return with_site("assertion `" + std::string(condition.substr(1, 60)) + '`', site_in(lines[0]));
}

std::string cpp_exception(Lines lines) {
  return with_site(before_last(after(lines[0], "terminate called after throwing an instance of '"), "'"), "");
}

std::string python_exception(Lines lines) {
  if (!lines[0].starts_with("Traceback (most recent call last):")) return "";
  std::string site;
  for (const Text line : lines.subspan(1)) {
    if (!line.starts_with(' ') && line != "...") return with_site(type_in(line), site);
    const Text file = before_last(after(line, "  File \""), "\", line ");
    if (!file.empty() && !boost::contains(file, "/lib/py") && !file.starts_with('<'))
      site = Path(file).filename().string() + ':' + std::string(up_to(after(line, "\", line "), ","));
  }
  return "";
}

std::string java_exception(Lines lines) {
  if (!lines[0].starts_with("Exception in thread \"")) return "";
  return with_site(type_in(after(lines[0], "\" ")),
                   first_own_site(lines.subspan(1), {"at java.", "at jdk.", "at sun."}));
}

std::string node_exception(Lines lines) {
  if (lines.size() < 2 || lines[0].starts_with(' ') || !lines[1].starts_with("    at ")) return "";
  if (boost::contains(lines[0], "Maximum call stack")) return "stack overflow";
  return with_site(up_to(lines[0], ": "), first_own_site(lines.subspan(1), {"node:"}));
}

std::string go_panic(Lines lines) {
  return lines[0].starts_with("panic: ")
             ? with_site("panic", first_own_site(lines.subspan(1), {"/src/runtime/", "/usr/lib/go",
                                                                    "/usr/share/go", "/usr/local/go"}))
             : "";
}

std::string rust_panic(Lines lines) {
  const Text place = lines[0].starts_with("thread '") ? after(lines[0], " panicked at ") : "";
  return place.empty() ? "" : with_site("panic", site_in(place));
}

}  // namespace

std::vector<std::string_view> sanitizer_reports(std::string_view errors) {
  const std::initializer_list<Text> shortages{"stack-overflow", "out of memory", "requested allocation size",
                                              "failed to allocate", "exceeds maximum"};
  std::vector<Text> reports;
  const std::vector<Text> lines = support::split_lines(errors);
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    if (!support::contains_any(*line, {": runtime error: ", "ERROR: AddressSanitizer"})) continue;
    const auto start = static_cast<std::size_t>(line->data() - errors.data());
    if (!support::contains_any(*line, shortages)) reports.insert(reports.begin(), errors.substr(start));
    errors = errors.substr(0, start);
  }
  return reports;
}

std::string stacks_in(const std::vector<std::string_view>& reports) {
  std::string places;
  for (const Text report : reports) {
    for (Text rest = report; !(rest = after(rest, "+0x")).empty();)
      places.append("+0x").append(up_to(rest, ")"));
  }
  return places;
}

std::string crash_in(std::string_view errors) {
  constexpr std::array readers{c_assertion,    cpp_exception, python_exception, java_exception,
                               node_exception, go_panic,      rust_panic};
  const std::vector<Text> lines = support::split_lines(errors);
  // The last report is of the crash that ended it.
  for (std::size_t start = lines.size(); start-- > 0;) {
    for (const auto reader : readers) {
      if (std::string crash = reader(Lines(lines).subspan(start)); !crash.empty()) return crash;
    }
  }
  return "";
}

}  // namespace mahjong::toolchain
