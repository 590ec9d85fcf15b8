// Writes certificates without a JSON library: a plan is a million numbers and no text, so a JSON tree would
// cost more than the proof.
#include <fmt/format.h>

#include <utility>

#include "mahjong/boards/certificates.hpp"
#include "mahjong/problem/writer.hpp"

namespace mahjong::boards {
namespace {

std::string cell_fields(Cell cell) {
  return fmt::format(R"("row": {}, "column": {})", cell.row + 1, cell.column + 1);
}

std::string chain_json(const std::vector<Link>& chain) {
  std::string json;
  for (const Link& link : chain) {
    fmt::format_to(std::back_inserter(json), "{}[{},{},{}]", json.empty() ? "" : ",", link.cell.row + 1,
                   link.cell.column + 1, link.colour);
  }
  return '[' + json + ']';
}

struct RefutationJson {
  std::string operator()(const CountDiffers& claim) const {
    return fmt::format(R"({{"kind": "count", "colour": {}}})", claim.colour);
  }
  std::string operator()(const CellDiffers& claim) const {
    return fmt::format(R"({{"kind": "cell", {}}})", cell_fields(claim.cell));
  }
  std::string operator()(const LineDiffers& claim) const {
    return fmt::format(R"({{"kind": "line", "within": "{}", "line": {}, "colour": {}}})",
                       name_of(claim.within), claim.line + 1, claim.colour);
  }
  std::string operator()(const Clash& claim) const {
    return fmt::format(R"({{"kind": "clash", "first": "{}", {}, "colours": [{}, {}]}})",
                       name_of(claim.first_phase), cell_fields(claim.cell), claim.colours[0],
                       claim.colours[1]);
  }
  std::string operator()(const Contradiction& claim) const {
    return fmt::format(R"({{"kind": "contradiction", "first": "{}", "colour": {}, "chains": [{}, {}]}})",
                       name_of(claim.first_phase), claim.colour, chain_json(claim.chains[0]),
                       chain_json(claim.chains[1]));
  }
};

void write_swaps(const std::vector<Swap>& swaps, const CertificateWriter::Sink& sink) {
  std::vector<char> buffer(1U << 16U);
  constexpr std::ptrdiff_t room_for_a_swap = 64;
  char* out = buffer.data();
  for (const Swap& swap : swaps) {
    if (&swap != swaps.data()) *out++ = ',';
    *out++ = '[';
    for (const std::uint16_t number : {swap.line, swap.first, swap.second}) {
      out = write_number(out, number + 1U);
      *out++ = ',';
    }
    out[-1] = ']';
    if (&swap == &swaps.back() || buffer.data() + buffer.size() - out < room_for_a_swap) {
      sink({buffer.data(), static_cast<std::size_t>(out - buffer.data())});
      out = buffer.data();
    }
  }
}

}  // namespace

CertificateWriter::CertificateWriter(Sink sink) : sink_(std::move(sink)) {
  sink_(R"({"format": 1, "cases": [)");
}

void CertificateWriter::add(const Certificate& certificate) {
  std::string refutations;
  for (const Refutation& refutation : certificate.refutations)
    refutations += (refutations.empty() ? "\n    " : ",\n    ") + std::visit(RefutationJson{}, refutation);
  sink_(fmt::format("{}\n  {{\"answer\": {}, \"refutations\": [{}], \"plan\": [",
                    std::exchange(first_, false) ? "" : ",",
                    certificate.answer ? std::to_string(*certificate.answer) : "null", refutations));
  for (const Phase& phase : certificate.plan) {
    sink_(fmt::format("{}\n    {{\"within\": \"{}\", \"swaps\": [",
                      &phase == certificate.plan.data() ? "" : ",", name_of(phase.within)));
    write_swaps(phase.swaps, sink_);
    sink_("]}");
  }
  sink_("]}");
}

void CertificateWriter::finish() { sink_("\n]}\n"); }

}  // namespace mahjong::boards
