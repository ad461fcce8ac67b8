#pragma once

#include <map>
#include <vector>

#include "base/scanner.hpp"
#include "formats/kif/headers.hpp"
#include "formats/kif/variations.hpp"
#include "record/reading.hpp"

namespace kifu::kif {

/// Reads the lines that grow the tree: moves, endings, comments and the starts of variations.
class MoveReader {
 public:
  MoveReader(const Reading& reading, const StartReader& start);

  /// A KIF line: a number, then a move or an ending.
  bool read_numbered(std::string_view line);
  /// As many KIF lines as have the commonest form. Returns the first line that it has not read.
  const char* read_plain_lines(std::string_view text);
  /// A KI2 line: any number of moves.
  bool read_unnumbered(std::string_view line);
  /// `まで64手で後手の勝ち`
  bool read_summary(std::string_view line);
  /// False if the line is not a bare statement of the result, such as `後手時間切れ`.
  bool read_bare_result(std::string_view line);
  /// `変化：9手`; `text` is what follows the colon.
  bool read_variation(std::string_view line, std::string_view text);
  /// `手数＝12  ▲６二角成  まで`; `text` is what follows the equals sign.
  void read_moves_before(std::string_view text);
  /// A comment, bookmark or remark on the latest node.
  void attach(PropertyKind kind, std::string_view line);

  /// Reports a header among the moves whose value may be moves of the game.
  bool check_header(const Header& header);

  bool finish();

  bool saw_numbered() const { return saw_numbered_; }
  bool saw_unnumbered() const { return saw_unnumbered_; }

 private:
  bool read_move(Scanner& scanner, shogi::Step& step, const Words& example);
  bool read_ending(Scanner& scanner, shogi::Step& step);
  bool read_times(Scanner& scanner, shogi::Step& step) const;
  bool add(const shogi::Step& step, std::string_view where);
  bool fail_at_label() const;
  bool close_variation();
  /// Whether its line ends in the `+` that says a variation follows.
  bool has_branch_mark(NodeId node) const;
  /// The latest move of that number that has such a mark and no variation yet.
  NodeId waiting_for_branch(int number);
  std::int32_t next_number() const;
  bool is_cut_after(std::string_view part) const;

  const Reading& reading_;
  Tree<shogi::Step>& tree_;
  /// A plain line is never read past its end, so those before this one are safe without a check at each byte.
  const char* plain_end_;
  NodeId cursor_ = root_node;
  NodeId last_move_ = root_node;
  shogi::Square square_before_start_;
  /// The line that opened a variation which has no move yet, and the comments that wait for that move.
  std::string_view open_variation_;
  std::vector<Property> waiting_;
  /// An ending that is not known, while it is the latest node.
  std::string_view unknown_ending_;
  std::string_view label_of_moves_;
  VariationPlacer placer_;
  /// The line that opened the latest variation. If the line before it is too short to have one there, also its number.
  std::string_view latest_variation_;
  std::optional<int> number_without_parent_;
  std::map<int, std::vector<NodeId>> marked_;
  NodeId marks_known_until_ = root_node + 1;
  bool saw_numbered_ = false;
  bool saw_unnumbered_ = false;
};

}  // namespace kifu::kif
