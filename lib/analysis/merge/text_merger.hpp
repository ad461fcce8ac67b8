#pragma once

#include <map>
#include <set>
#include <span>
#include <vector>

#include "analysis/merge/merger.hpp"
#include "analysis/merge/sayings.hpp"

namespace kifu {

/// Gives a record the headers, comments and marks of one source.
class TextMerger {
 public:
  /// Before the record has gained the source's lines.
  TextMerger(Record& record, const Replay& own, const Outline& outline, const MergeSource& source);

  /// `places` has a node of the record for each of the source. It may renumber the nodes of the record.
  std::vector<Conflict> merge(const Outline& other, std::span<const NodeId> places);

 private:
  const Sayings& held_at(NodeId node) const;
  bool is_shown(const Sayings& sayings, NodeId host) const;
  bool would_mix_markup(const Sayings& sayings, NodeId node) const;
  void merge_node(const Sayings& sayings, NodeId node, bool is_note);
  void add(const Saying& said, NodeId node);
  void add_text(const Saying& said, const Saying* held, NodeId node);
  void add_value(const Saying& said, const Saying* held, NodeId node);
  void refine(const Saying& said, const Saying& held, NodeId node);
  bool add_old_words(const Saying& said, const Saying& held);
  bool settles_unknown(const Saying& said, const Saying& held);
  void adopt(const Saying& said, NodeId node);
  void add_property(NodeId node, std::string_view key, std::string_view text);
  bool note(NodeId node, const std::string& text);
  void say_how_it_was_turned(const Sayings& sayings, NodeId node);
  void note_conflict(const Saying& said, const Saying& held, NodeId node);
  NodeId comment_end_of(NodeId node) const;
  void add_notes();

  Record& record_;
  const Outline& outline_;
  const MergeSource& source_;
  const Record& other_;
  /// What the record said before this source.
  std::map<NodeId, Sayings> held_;
  /// By host, a hash of each saying of its notes.
  std::set<std::pair<NodeId, std::uint64_t>> in_notes_;
  std::span<const NodeId> places_;
  /// The record's properties that a longer text of the source has replaced.
  std::set<std::size_t> replaced_;
  /// What is to get a node of its own, by the node that this will follow.
  std::map<NodeId, std::vector<Sayings>> notes_;
  /// Our lines about conflicts and turned text. They come last, so that they split no comment.
  std::vector<std::pair<NodeId, std::string>> merge_notes_;
  /// By host, those that the record has, without their sources.
  std::set<std::pair<NodeId, std::string>> noted_;
  std::vector<Conflict> conflicts_;
};

}  // namespace kifu
