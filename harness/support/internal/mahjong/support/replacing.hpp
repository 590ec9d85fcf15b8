// The rules for writing where the user tells us to: we replace only what we wrote, and a copy tells nobody
// more than its original did.
#pragma once

#include "mahjong/support/files.hpp"

namespace mahjong::support {

// Tells from a file's content whether we wrote it.
using Recogniser = std::function<bool(const Path&)>;

// Recognises a file whose start, blanks aside, has all of these texts in this order.
Recogniser starts_with_marks(std::initializer_list<std::string_view> marks);

// Throws InputError, naming the file, if writing it would lose something that is not ours.
void require_replaceable(const Path& file, const Recogniser& is_ours);

[[noreturn]] void refuse_to_replace(const Path& path, std::string_view cause);

// Writes `text`, read from `original`, to a copy that is no more readable than that. It makes the folders.
void write_copy(const Path& original, const Path& copy, std::string_view text);

}  // namespace mahjong::support
