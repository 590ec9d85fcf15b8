// Statements in sentences, put together for a test.
#pragma once

#include "specs.hpp"

namespace mahjong::spec {

inline std::string page_of(const std::string& input, const std::string& sample,
                           const std::string& story = "") {
  return story + "\n\n## Input\n" + input + "\n\n## Output\nPrint the answer.\n\n## Example\nInput\n```\n" +
         sample + "\n```\nOutput\n```\n7\n```\n";
}

inline std::string spec_of(const std::string& text) { return plain_text(model_of(text)); }

inline std::string drafted(const std::string& text) try {
  read_spec(text, "spec");
  return "";
} catch (const Refusal& refusal) {
  return refusal.draft();
}

inline const std::string size_line = "The first line contains an integer $n$ ($2 \\le n \\le 50$). ";
inline const std::string row_line =
    "The second line contains $n$ integers $a_1, \\ldots, a_n$ ($1 \\le a_i \\le n$). ";
inline const std::string edge_lines =
    "The first line contains two integers $n$ and $m$ ($2 \\le n \\le 9$, $1 \\le m \\le 20$). Each of the "
    "next "
    "$m$ lines contains two integers $u$ and $v$ ($1 \\le u, v \\le n$), an edge. ";

}  // namespace mahjong::spec
