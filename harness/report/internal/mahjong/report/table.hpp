#pragma once

#include <string>
#include <vector>

namespace mahjong::report {

using Row = std::vector<std::string>;

// Aligns columns: the first `text_columns` to the left, the rest to the right. Cells may be styled.
std::string table(const std::vector<Row>& rows, std::size_t text_columns = 1);

std::string indented(std::string_view lines, std::size_t spaces);

}  // namespace mahjong::report
