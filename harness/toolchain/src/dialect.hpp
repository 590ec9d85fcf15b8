// Edits that let today's compilers take C and C++ as the contest's did. They work on the preprocessor's
// output, so they reach headers and macros, spare the system's own code, and keep the user's line numbers.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace mahjong::toolchain {

using Names = std::set<std::string, std::less<>>;

// To include before the source: what those compilers had built in, or brought in with any header.
std::string_view hdu_prelude();

// With %I64d and its kin spelled %lld. To glibc, %I64d is an int that is 64 columns wide.
std::string with_standard_formats(std::string_view preprocessed);

// The names that a compiler's messages, in the C locale, say are declared twice or are ambiguous.
Names clashing_names(std::string_view errors);

// With another name for each of `names` in the user's own code.
std::string with_names_changed(std::string_view preprocessed, const Names& names);
std::string with_names_restored(std::string messages);

}  // namespace mahjong::toolchain
