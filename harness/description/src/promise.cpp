#include "mahjong/description/promise.hpp"

#include <fnmatch.h>

#include "mahjong/support/files.hpp"

namespace mahjong::description {

using engine::Verdict;

Verdicts every_failure() { return {Verdict::WA, Verdict::RE, Verdict::TLE, Verdict::MLE, Verdict::OLE}; }

Verdicts every_verdict() {
  Verdicts all = every_failure();
  all.insert(Verdict::AC);
  return all;
}

bool matches_glob(const std::string& pattern, const std::string& path) {
  std::string extended;
  int depth = 0;
  for (const char byte : pattern.substr(0, pattern.find_last_not_of('/') + 1)) {
    if (byte == ' ' && depth > 0) continue;
    depth += byte == '{' ? 1 : byte == '}' ? -1 : 0;
    extended += byte == '{'                ? "@("
                : byte == '}'              ? ")"
                : byte == ',' && depth > 0 ? "|"
                                           : std::string(1, byte);
  }
  return fnmatch(extended.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

bool Promise::covers(const std::string& test) const {
  if (!members.empty()) return members.contains(test);
  return tests == "*" || matches_glob(tests, support::Path(test).replace_extension());
}

}  // namespace mahjong::description
