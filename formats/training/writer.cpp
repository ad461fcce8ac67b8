#include "formats/training/writer.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "base/hash.hpp"
#include "formats/training/packed_position.hpp"
#include "record/headers/evaluations.hpp"

namespace kifu::training {
namespace {

using enum shogi::Kind;

static_assert(std::endian::native == std::endian::little, "records are copied from memory as they are");

struct Sample {
  shogi::Move move;
  Color side;
  Winner winner;
  int number;
};

/// What follows the position and the score: the move and the result, in words of two bytes.
struct Hcpe {
  static constexpr PieceCodes codes = codes_of({{{pawn, "10cp", "00c", "010"},
                                                 {lance, "1100cp", "1000c", "10010"},
                                                 {knight, "1110cp", "1100c", "11010"},
                                                 {silver, "1101cp", "1010c", "10110"},
                                                 {gold, "11110c", "1110c", "10111"},
                                                 {bishop, "111110cp", "111110c", "1111000"},
                                                 {rook, "111111cp", "111111c", "1111010"}}});

  static std::array<std::size_t, 2> tail_of(const Sample& sample) {
    const shogi::Move move = sample.move;
    const std::size_t from = move.is_drop() ? 80 + index_of(move.kind) : number_of(move.from);
    return {number_of(move.to) + 128 * from + (move.promotes ? 0x4000U : 0U),
            sample.winner == Winner::draw ? 0 : static_cast<std::size_t>(sample.winner)};
  }
};

struct Psv {
  static constexpr PieceCodes codes = codes_of({{{pawn, "10pc", "00c", "010"},
                                                 {lance, "1100pc", "1000c", "10010"},
                                                 {knight, "1101pc", "1010c", "10110"},
                                                 {silver, "1110pc", "1100c", "11010"},
                                                 {gold, "11110c", "1110c", "11011"},
                                                 {bishop, "111110pc", "111100c", "1111010"},
                                                 {rook, "111111pc", "111110c", "1111110"}}});

  static std::array<std::size_t, 3> tail_of(const Sample& sample) {
    const shogi::Move move = sample.move;
    const std::size_t from = move.is_drop() ? 128 + index_of(move.kind) : number_of(move.from);
    const std::size_t won_or_lost = sample.winner == win_for(sample.side) ? 1 : 0xFF;
    return {number_of(move.to) + 128 * from + (move.promotes ? 0x8000U : 0U),
            static_cast<std::size_t>(std::min(sample.number, 0xFFFF)), sample.winner == Winner::draw ? 0 : won_or_lost};
  }
};

std::uint16_t score_for(Color side, std::optional<double> for_black) {
  const long score = for_black ? std::lround(std::clamp(*for_black, -32767.0, 32767.0)) : 0;
  return static_cast<std::uint16_t>(side == Color::black ? score : -score);
}

template <typename Layout>
bool write_records(const Writing& writing) {
  const shogi::Game& game = writing.record.shogi;
  const Replay& replay = writing.replay;
  const WriteOptions& options = writing.options;
  if (!replay.has_played() || replay.has_fouls() || replay.has_faulty_start()) return writing.skip(Skip::invalid);
  // A server may leave the foul itself out of the record.
  if (writing.record.info.result.ending == Ending::foul) return writing.skip(Skip::invalid);
  Sample sample{{}, game.start.to_move(), writing.record.info.result.winner, game.moves_before + 1};
  if (sample.winner == Winner::unknown) return writing.skip(Skip::no_result);
  if (!game.start.king(Color::black) || !game.start.king(Color::white)) return writing.skip(Skip::does_not_fit);
  const Evaluations evaluations{writing.record};
  writing.samples.reserve(game.tree.size());
  PackedPosition position{game.start, Layout::codes};
  for (const NodeId id : main_line(game.tree)) {
    if (!game.tree[id].step.is_move()) continue;
    sample.move = replay.move_at(id);
    if (sample.move.is_pass()) return writing.skip(Skip::does_not_fit);
    const std::optional<double> score = evaluations.before(id).centipawns;
    if (sample.number > options.skipped_moves.value_or(0) && (score || !options.needs_evaluation)) {
      const auto tail = Layout::tail_of(sample);
      std::array<std::uint16_t, 17 + tail.size()> record{};
      std::memcpy(record.data(), position.words().data(), 32);
      record[16] = score_for(sample.side, score);
      std::ranges::transform(tail, &record[17], [](std::size_t word) { return static_cast<std::uint16_t>(word); });
      const std::string_view bytes{reinterpret_cast<const char*>(record.data()), sizeof record};
      writing.out += bytes;
      writing.samples.push_back({hash_of(bytes.substr(0, 32)), score.has_value()});
    }
    position.play(sample.move);
    sample.side = opponent(sample.side);
    ++sample.number;
  }
  return true;
}

}  // namespace

bool write_hcpe(const Writing& writing) { return write_records<Hcpe>(writing); }
bool write_psv(const Writing& writing) { return write_records<Psv>(writing); }

}  // namespace kifu::training
