#include "help.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace mahjong::cli {
namespace {

constexpr std::size_t page_width = 100;

struct Group {
  std::string_view title;
  std::string_view names;  // in order; a group with none takes all that no other has
};

constexpr auto jobs = std::to_array<Group>({{"Test a solution", "fuzz,shrink,repro,worst,merge,corpus"},
                                            {"Make, check and use judge data", "data,judge,validate,gen"},
                                            {"For HDU 4306, the built-in problem", "solve,verify,exhaust"},
                                            {"Help", ""}});

constexpr auto option_groups = std::to_array<Group>(
    {{"Common options",
      "spec,reference,problem,data,out,format,against,time,seed,time-limit,memory-limit,sanitize"},
     {"More options", ""},
     {"Nightly runs", "keep-going,fail-on,resume,shard,no-replay"},
     {"A problem's parts", "where,gen,validator,checker,interactor,tolerance,helper-flags,helper-time-limit"},
     {"Compiling and running", "flags,dialect,stack-limit,input-file,output-file,unconfined"},
     {"For HDU 4306 alone", "family,max-cases,max-colour,max-cost,no-zoo"}});

// Returns the items of one group. A command goes by its first word.
template <class Item>
std::vector<Item> members_of(const Group& group, std::span<const Group> groups, std::span<const Item> items) {
  const auto place_in = [](const Group& some, const Item& item) {
    return fmt::format(",{},", some.names).find(',' + item.name.substr(0, item.name.find(' ')) + ',');
  };
  std::vector<Item> members;
  for (const Item& item : items) {
    const auto has_it = [&](const Group& some) { return place_in(some, item) != std::string::npos; };
    if (group.names.empty() ? std::ranges::none_of(groups, has_it) : has_it(group)) members.push_back(item);
  }
  std::ranges::stable_sort(members, {}, [&](const Item& item) { return place_in(group, item); });
  return members;
}

}  // namespace

std::string version_line() { return "mahjong " MAHJONG_VERSION "\n"; }

std::string wrapped(std::string_view text, std::size_t width) {
  std::string lines;
  while (!text.empty()) {
    const std::size_t end =
        text.size() <= width ? text.size() : std::min(text.rfind(' ', width), text.size());
    lines.append(text.substr(0, end)) += '\n';
    text.remove_prefix(std::min(text.size(), end + 1));
  }
  return lines;
}

std::string overview(const std::string& prefix) {
  std::string listing;
  std::string example;
  for (const Group& job : jobs) {
    std::string rows;
    for (const Command& command : members_of(job, jobs, commands())) {
      if (!command.name.starts_with(prefix)) continue;
      rows += fmt::format("  {:14}{}\n", command.name, command.summary);
      if (example.empty()) example = command.example;
    }
    if (!rows.empty()) listing += fmt::format("{}:\n{}\n", job.title, rows);
  }
  return fmt::format(
      "{}\n\nUsage: mahjong COMMAND [ARGUMENTS]\n       mahjong COMMAND --help\n       mahjong "
      "--version\n\n{}{}\n{}\nExample:\n  {}\n",
      about_mahjong, listing, wrapped(about_programs, page_width), wrapped(about_exit_status, page_width),
      example);
}

std::string spelling_of(const Option& option) {
  return "--" + option.name + (option.value.empty() ? "" : " " + option.value);
}

std::string usage_of(const Command& command) {
  return fmt::format("mahjong {}{}{}{}", command.name, command.operands.usage.empty() ? "" : " ",
                     command.operands.usage, command.options.empty() ? "" : " [OPTIONS]");
}

// A page that would not fit a screen gives its last groups by their names alone.
std::string help_for(const Command& command) {
  constexpr std::size_t most_in_one_list = 10;
  constexpr std::ptrdiff_t most_lines = 50;
  const bool is_grouped = command.options.size() > most_in_one_list;
  for (std::size_t in_full = option_groups.size();; --in_full) {
    std::ostringstream options;
    if (!command.options.empty() && !is_grouped) options << '\n' << described(command.options);
    std::string names;
    for (std::size_t place = 0; const Group& group : option_groups) {
      const Options members = members_of<Option>(group, option_groups, command.options);
      const bool is_shown = place++ < in_full;
      if (is_grouped && is_shown && !members.empty())
        options << '\n' << described(members, std::string(group.title));
      for (const Option& option : is_shown ? Options{} : members) names += " --" + option.name;
    }
    if (!names.empty())
      options << '\n' << wrapped("`man mahjong` or `mahjong manual markdown` explains:" + names, page_width);
    std::string page =
        fmt::format("Usage: {}\n\n{}.\n{}{}\nExample:\n  {}\n", usage_of(command), command.summary,
                    wrapped(command.details, page_width), options.str(), command.example);
    if (in_full == 1 || std::ranges::count(page, '\n') <= most_lines) return page;
  }
}

}  // namespace mahjong::cli
