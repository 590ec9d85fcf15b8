#include <fmt/format.h>

#include <istream>
#include <limits>
#include <nlohmann/json.hpp>

#include "mahjong/boards/certificates.hpp"

namespace mahjong::boards {
namespace {

using Json = nlohmann::json;
using Event = Json::parse_event_t;

constexpr std::uint64_t certificate_format = 1;

class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class SourceBuffer final : public std::streambuf {
 public:
  explicit SourceBuffer(ByteSource bytes) : bytes_(std::move(bytes)) {}

 private:
  int_type underflow() override {
    const std::size_t count = bytes_(buffer_.data(), buffer_.size());
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
  }

  ByteSource bytes_;
  std::vector<char> buffer_ = std::vector<char>(1U << 16U);
};

template <class Number>
Number whole(const Json& json) {
  if (!json.is_number_unsigned() || json.get<std::uint64_t>() > std::numeric_limits<Number>::max()) {
    throw Malformed("a number is negative, fractional, too large or not a number");
  }
  return json.get<Number>();
}

// A 0 wraps to a place that is on no board, which is for the checker to reject.
std::uint16_t from_zero(const Json& json) {
  return static_cast<std::uint16_t>(whole<std::uint16_t>(json) - 1);
}

const Json& list(const Json& json, std::optional<std::size_t> size = std::nullopt) {
  if (!json.is_array()) throw Malformed("a list is expected");
  if (size && json.size() != *size)
    throw Malformed(fmt::format("a list has {} items, not {}", json.size(), *size));
  return json;
}

Line line_from(const Json& json) {
  if (json != "row" && json != "column") throw Malformed(R"(a kind of line must be "row" or "column")");
  return json == "row" ? Line::row : Line::column;
}

Refutation refutation_from(const Json& json) {
  const std::string kind = json.at("kind");
  const auto colour = [&] { return whole<Colour>(json.at("colour")); };
  const auto cell = [&] { return Cell{from_zero(json.at("row")), from_zero(json.at("column"))}; };
  if (kind == "count") return CountDiffers{colour()};
  if (kind == "cell") return CellDiffers{cell()};
  if (kind == "line") return LineDiffers{line_from(json.at("within")), from_zero(json.at("line")), colour()};
  if (kind == "clash") {
    const Json& colours = list(json.at("colours"), 2);
    return Clash{line_from(json.at("first")), cell(), {whole<Colour>(colours[0]), whole<Colour>(colours[1])}};
  }
  if (kind != "contradiction") throw Malformed("a refutation is of an unknown kind");
  Contradiction claim{line_from(json.at("first")), colour(), {}};
  for (std::size_t pairing = 0; pairing < 2; ++pairing) {
    for (const Json& item : list(list(json.at("chains"), 2)[pairing])) {
      const Json& link = list(item, 3);
      claim.chains[pairing].push_back({{from_zero(link[0]), from_zero(link[1])}, whole<Colour>(link[2])});
    }
  }
  return claim;
}

// Takes swaps and cases out of the tree as the parser completes them, so that it never grows.
class CaseCollector {
 public:
  CaseCollector(const std::string& name, const std::function<void(const Certificate&)>& visit)
      : name_(name), visit_(visit) {}

  bool keep(int level, Event event, Json& parsed) {
    const auto depth = static_cast<std::size_t>(level);
    if (depth >= keys_.size()) throw Malformed("it is nested too deeply");
    if (event == Event::key) keys_[depth] = parsed.get<std::string>();
    if (event == Event::value && depth == 1 && keys_[1] == "format") {
      store::require_known_format(whole<std::uint64_t>(parsed), certificate_format, name_);
    }
    if (keys_[1] != "cases") return true;
    const bool in_plan = keys_[3] == "plan";
    if (event == Event::array_end && depth == 6 && in_plan && keys_[5] == "swaps") {
      const Json& swap = list(parsed, 3);
      swaps_.push_back({from_zero(swap[0]), from_zero(swap[1]), from_zero(swap[2])});
      return false;
    }
    if (event == Event::object_end && depth == 4 && in_plan) {
      list(parsed.at("swaps"), 0);
      certificate_.plan.push_back({line_from(parsed.at("within")), std::exchange(swaps_, {})});
      return false;
    }
    if (event != Event::object_end || depth != 2) return true;
    list(parsed.at("plan"), 0);
    if (!parsed.at("answer").is_null()) certificate_.answer = whole<Cost>(parsed.at("answer"));
    for (const Json& refutation : list(parsed.at("refutations")))
      certificate_.refutations.push_back(refutation_from(refutation));
    ++cases_;
    visit_(std::exchange(certificate_, {}));
    return false;
  }

  std::size_t cases() const { return cases_; }

 private:
  const std::string& name_;
  const std::function<void(const Certificate&)>& visit_;
  std::array<std::string, 12> keys_;  // the latest at each depth
  std::vector<Swap> swaps_;
  Certificate certificate_;
  std::size_t cases_ = 0;
};

}  // namespace

void read_certificates(ByteSource bytes, const std::string& name,
                       const std::function<void(const Certificate&)>& visit) {
  SourceBuffer buffer(as_utf8(std::move(bytes), name));
  std::istream stream(&buffer);
  CaseCollector collector(name, visit);
  const auto refuse = [&](const std::exception& error) {
    return InputError(fmt::format("{} is not a certificate file: after {} cases: {}", name, collector.cases(),
                                  error.what()));
  };
  try {
    const Json rest = Json::parse(
        stream, [&](int depth, Event event, Json& parsed) { return collector.keep(depth, event, parsed); });
    whole<std::uint64_t>(rest.at("format"));
    list(rest.at("cases"), 0);
  } catch (const Json::exception& error) {
    throw refuse(error);
  } catch (const Malformed& error) {
    throw refuse(error);
  }
}

}  // namespace mahjong::boards
