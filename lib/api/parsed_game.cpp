#include "api/parsed_game.hpp"

#include "board/shogi/sfen.hpp"

namespace kifu::detail {

ParsedGame::ParsedGame(const RawGame& raw, std::optional<Encoding> encoding, const Losses& lost,
                       std::vector<std::string> players)
    : bytes_{raw.bytes}, raw_{raw}, encoding_{encoding}, lost_{lost}, players_{std::move(players)} {
  raw_.bytes = bytes_;
}

const LoadedGame& ParsedGame::loaded() const {
  std::call_once(is_loaded_, [this] {
    reader_ = std::make_unique<GameReader>(ReadSettings{.encoding = encoding_});
    loaded_.emplace(reader_->read(raw_));
  });
  return *loaded_;
}

void ParsedGame::work_out_notes() const {
  const Record& read = record();
  const Nodes nodes{read};
  properties_.resize(nodes.size());
  evaluations_.emplace(read);
  times_.emplace(read);
  if (!loaded().is_replayed) return;
  for (const Property& property : read.properties()) properties_[nodes.shown_for(property.node)].push_back(&property);
}

const Play& ParsedGame::play_at(NodeId node) const {
  std::call_once(has_plays_, [this] {
    plays_ = loaded().is_replayed ? plays_of(record()) : std::vector<Play>(Nodes{record()}.size());
  });
  return plays_[node];
}

const std::vector<const Property*>& ParsedGame::properties_at(NodeId node) const {
  std::call_once(has_notes_, [this] { work_out_notes(); });
  return properties_[node];
}

const Evaluations& ParsedGame::evaluations() const {
  std::call_once(has_notes_, [this] { work_out_notes(); });
  return *evaluations_;
}

const MoveTimes& ParsedGame::times() const {
  std::call_once(has_notes_, [this] { work_out_notes(); });
  return *times_;
}

const GamePositions& ParsedGame::positions() const {
  std::call_once(has_positions_, [this] { positions_.emplace(record()); });
  return *positions_;
}

}  // namespace kifu::detail
