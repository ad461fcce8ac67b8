#include "api/page/page_advice.hpp"

#include "record/rules/encoding.hpp"
#include "record/rules/syntax.hpp"

namespace kifu {

ReportOptions page_options(Language language) {
  return {
      .language = language,
      .shows_openings = true,
      .advice = {{&rules::clock_mismatch, {"Check the time of the move.", "その手の消費時間を確認してください。"}},
                 {&rules::encoding,
                  {"If the names look wrong, choose another “Encoding” at the top of this page.",
                   "文字化けしている場合は、ページ上部の「文字コード」を選び直してください。"}},
                 {&rules::move_number, {"Look for lost moves.", "手が抜けていないか確認してください。"}},
                 {&rules::nonstandard, {"Write it as the format defines it.", "形式の定めどおりに書いてください。"}},
                 {&rules::syntax,
                  {"Repair the text, or find a readable copy. If it looks garbled, choose another “Encoding” at the "
                   "top of this page.",
                   "その箇所を直すか、読めるファイルを用意してください。文字化けしている場合は、ページ上部の「文字コー"
                   "ド」を選び直してください。"}},
                 {&rules::undecided,
                  {"The search reached its limit, so check this by hand.",
                   "探索の上限に達しました。人の目で確認してください。"}},
                 {&rules::unknown_allow, {"Correct the name of the rule.", "ルール名を直してください。"}},
                 {&rules::unlikely_score,
                  {"Check the result and the komi, and then the last moves for a misplaced stone.",
                   "結果とコミを確かめ、次に終盤の着手に位置の誤りがないか確認してください。"}},
                 {&rules::unsupported_game,
                  {"This page checks only Go and shogi.", "このページで検査できるのは囲碁と将棋だけです。"}}},
      .how_to_fix = {"“Save with the safe fixes” repairs this", "「安全な修正をして保存」で修正できます"}};
}

void reword_for_page(CheckedGame& game) {
  for (Diagnostic& diagnostic : game.diagnostics) {
    Sentence& message = diagnostic.finding.message;
    message.reword(msg::close_guess.text, {"the text was read as {}, but {} fits almost as well",
                                           "{}として読みましたが、{}の可能性もあります"});
    message.reword(msg::reads_badly.text,
                   {"the text was read as {}, but it looks garbled", "{}として読みましたが、文字化けしているようです"});
    message.reword(msg::not_a_record.text, {"this is not a Go or shogi record in any format that can be read",
                                            "読み込める形式の囲碁・将棋の棋譜ではありません"});
    message.reword(msg::not_this_format.text,
                   {"there is no game here that can be read as {}", "{}として読める対局がありません"});
  }
}

}  // namespace kifu
