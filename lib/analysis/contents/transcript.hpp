#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "board/go/symmetry.hpp"
#include "record/nodes.hpp"
#include "record/replay.hpp"
#include "record/write_options.hpp"

namespace kifu {

/// One thing that a node holds: a header, a mark, a comment or a time.
struct Holding {
  enum class Form : std::uint8_t {
    /// Values whose order counts.
    list,
    /// Points, whose order does not. They are sorted.
    set,
    /// The lines of a text, which is held only where they all follow each other.
    text,
  };
  /// A header such as a date has a meaning, and may have words that say more.
  enum class Part : std::uint8_t { whole, words, meaning_of_words };

  Loss kind;
  Form form;
  std::string key;
  std::vector<std::string> values;
  Part part = Part::whole;
};

struct TranscriptOptions {
  Strip stripped;
  /// What the record says about the program that wrote it.
  bool omits_program_notes = true;
  /// For a merged record and its sources. A merge may turn a main line into a variation, and put what a node holds
  /// into another node with the same position.
  bool is_for_merge = false;
  /// It is the merged record, and not a source.
  bool is_merged = false;
  /// How the points of a Go record are turned.
  go::Symmetry symmetry{0};
};

/// All that a record holds, node by node and in order. Every check against loss and `kifu-diff` work from it, so it
/// reads the properties itself, and shares no code with the writers or the merger. docs/collections.md lists the few
/// respellings that it takes for equal.
struct Transcript {
  struct Node {
    StepKind kind = StepKind::note;
    /// A hash of the move or the stones.
    std::uint64_t step = 0;
    /// An index into `nodes`.
    NodeId parent = no_node;
    /// The node of the record.
    NodeId source = root_node;
    bool is_main = true;
    bool opens_a_variation = false;
    /// How many moves lead to it, its own included.
    int number = 0;
    std::vector<Holding> holdings;
  };

  /// For a record that has been read whole and replayed.
  Transcript(const Replay& game, std::span<const Finding> findings, const TranscriptOptions& options);

  /// A parent comes before its children. A node that holds nothing and changes nothing is left out.
  std::vector<Node> nodes;
};

}  // namespace kifu
