#include "record/writing.hpp"

#include "base/failure.hpp"

namespace kifu {

void fit_to_target(WriteOptions& options, const Target& target, const std::optional<Encoding>& asked) {
  const bool is_picture = target.holds == Target::Holds::picture;
  if (options.move && ((target.holds != Target::Holds::position && !is_picture) || *options.move < 0))
    throw UsageError{{"--move is for --to sfen, bod and svg, and counts from 0",
                      "--move は --to sfen、bod、svg 用で、0以上の数を指定します"}};
  if (options.figure && (!is_picture || options.move))
    throw UsageError{
        {"--figure is for --to svg, without --move", "--figure は --to svg 用で、--move とは併用できません"}};
  if (options.figure && (options.figure->first < 1 || options.figure->last < options.figure->first))
    throw UsageError{{"a figure runs from an earlier move to a later one, and moves count from 1",
                      "譜の範囲は1手目以降で、小さい手数から大きい手数へ指定します"}};
  if (options.is_monochrome && !is_picture)
    throw UsageError{{"--monochrome is for --to svg", "--monochrome は --to svg 用です"}};
  if ((options.needs_evaluation || options.skipped_moves) && target.holds != Target::Holds::training_data)
    throw UsageError{{"--with-evaluation and --skip-moves are for --to hcpe and psv",
                      "--with-evaluation と --skip-moves は --to hcpe と psv 用です"}};
  if (options.is_strict && target.is_export())
    throw UsageError{{"{} holds no whole record, so --strict would fail every game",
                      "{} は棋譜全体を保存できないため、--strict は使えません"},
                     target.name};
  options.encoding = asked.value_or(target.encoding);
  options.insists_on_encoding = asked.has_value();
  if (options.encoding == Encoding::utf16)
    throw UsageError{{"records are not written in UTF-16", "UTF-16 では書き出せません"}};
  if (target.charsets == Target::Charsets::only_utf8 && options.encoding != Encoding::utf8)
    throw UsageError{{"{} takes no other encoding", "{} の文字コードは変更できません"}, target.name};
  if (target.charsets == Target::Charsets::japanese &&
      !is_one_of(options.encoding.name(), {"UTF-8", "CP932", "EUC-JP"}))
    throw UsageError{{"{} needs UTF-8, CP932 or EUC-JP", "{} の文字コードは UTF-8、CP932、EUC-JP のどれかです"},
                     target.name};
}

}  // namespace kifu
