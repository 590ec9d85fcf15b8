// Tries a problem's generators and reference before anything rests on them. The Caller itself tries the
// validator and the checker, the first time that it uses each. All of these throw engine::ProblemFault.
#pragma once

#include "source.hpp"

namespace mahjong::given {

// Checks the problem before a fuzz run. Returns a sentence for each lesser doubt, such as a generator that
// seems to ignore its seed.
std::vector<std::string> check_soundness(const Source& source, Jury& jury);

// This runs before a solution is blamed. The generator must give the test again, and the reference its
// answer, or others that the checker accepts, and those of the statement's samples. An answer from a file
// stands.
void require_repeatable(const TextTest& test, const Source& source, Jury& jury);

// Returns one of the statement's samples, with its answer if outputs can be judged by that.
std::shared_ptr<TextTest> sample_test(const Description& problem, std::size_t place);

}  // namespace mahjong::given
