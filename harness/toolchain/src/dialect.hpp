// Edits that let today's compilers take C and C++ as the contest's did. They work on the preprocessor's
// output, so they reach headers and macros, spare the system's own code, and keep the user's line numbers.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace mahjong::toolchain {

using Names = std::set<std::string, std::less<>>;

// Returns text to include before a source: what the contest's compilers had built in, or got from any header.
std::string_view hdu_prelude();

// Respells %I64d and its kin as %lld. To glibc, %I64d is an int that is 64 columns wide.
std::string with_standard_formats(std::string_view preprocessed);

// Respells __int64 and its kin as standard types.
std::string with_standard_types(std::string_view preprocessed);

// Wraps a `void main` in a main that returns 0, since its own exit status is random.
std::string with_int_main(std::string_view preprocessed);

// Global variables named read, write and the like compile, and then take the place of the C library's
// functions when the C++ library calls those. This gives them other names.
std::string with_library_functions_spared(std::string_view preprocessed);

// Optimisers take the end of a function that should return a value for unreachable, and old sources have many
// that return nothing. Compile the first with -Wreturn-type, and give the messages to the second.
std::string for_finding_missing_returns(std::string_view preprocessed);
std::string with_missing_returns(std::string_view preprocessed, std::string_view warnings);

// Returns the names that a compiler's messages, in the C locale, say are declared twice or are ambiguous.
Names clashing_names(std::string_view errors);

// Renames each of `names` in the user's own code.
std::string with_names_changed(std::string_view preprocessed, const Names& names);
std::string with_names_restored(const std::string& messages);

}  // namespace mahjong::toolchain
