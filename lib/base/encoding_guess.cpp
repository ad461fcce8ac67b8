// Chooses the charset under which the bytes make the least surprising text for a game record.
//
// No library does this for us, because a record holds too little text for a general detector: often just two names.
// Of 207 public records without a declaration, uchardet names 143 as this file does. Given names alone it was right on
// 3 of 16, and ICU on none. So the words of game records decide.

#include "base/encoding_guess.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/shifted_text.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

// Model-written lists. They only have to tell real words from the random characters that a wrong decoding yields.
constexpr std::u32string_view game_words =
    U"黑黒白胜勝负負段级級棋碁围圍囲手先後后目半中盘盤局第届屆回戦战戰赛賽杯期年月日时時間间分秒初一二三四五六七八九"
    U"十死活劫正解失败敗题題图圖図变變変化歩香桂銀金角飛玉王同打成持駒合割平開始終了投将院名人本李흑백승단급집수불계"
    U"기국전회배대바둑김이박최정시간분초한";

constexpr std::u32string_view everyday_words =
    // Chinese, simplified
    U"的是不在有我他这个们来上大为和国地到以说要就出会可也你对生能而子那得于着下自之过发作里用道行所然家种事方多经么"
    U"去法学如都现当没动面起看定天还进好小部其些主样理心她前开但因只从想实军者意无力它与长把机民公此已工使情明性知全"
    U"又关点业外两高由问很最重并物应向头文体政美相见被利什等产或新己制身果加西斯话特代内信表老给世位次度门任常海通教"
    U"儿原东声提立及比员水真论处走义各入几口认条系气尔更别女神总何电数安少报才结反受太量再感建务做接必场件计管市直德"
    U"资命山指克许统区保至队形社便空决治展马科司基眼书非则听却界达光放强即像难且权思象完设式色路记南品住告类求据程北"
    U"边张该交规万取拉格望觉术领共确传师观清今切让识候带导争运笑飞风步改收根干造言联组每济车亲极林服快办议往元英士证"
    U"近转夫令准布怎呢存未远叫台单影具罗字爱击流备兵连调深商算质团集百需价花党华城石整府离况亚请技际约示复病息究线似"
    U"官火断精满支视消越器容照须增研写称企功吗包片史委乎查轻易早曾除农找装广显吧阿标谈吃念引历首医突专费号尽另周较注"
    U"语仅考落青随选列武红响虽推势参希古众构房节土某案维革划敌致陈律足态护兴派孩验责营星够章音跟志底站严巴例防族供效"
    U"续施留讲型料终答紧黄绝奇察母京依批群项故按河米江织害双境客纪采举杀攻父苏密低朝友诉止细愿千值仍男钱破网热助倒育"
    U"属坐帝限船职速刻乐否刚威毛状率甚独球般普怕弹校苦创假久错承印晚兰试股拿脑预谁益阳若哪微尼继送急血惊伤素药适波夜"
    U"省喜卫源食险待述陆习置居劳财环排福纳欢雷警获模充云停木游龙树疑层冷洲冲射略范竟句室异激汉村哈策演简卡罪判担州静"
    U"退既衣您宗积余痛检差富灵协占配征修皮挥降阶审扳粘挡尖跳夹虎碰靠托压爬挖扑枷拆挂镇刺渡贴弃厚薄妙误恭棒虚劲冠轮番"
    U"坊圣超读谱雄秀荣"
    // Chinese surnames and given names
    U"刘杨赵吴徐孙胡朱郭梁宋郑谢韩唐冯董萧曹袁邓傅沈彭吕卢蒋蔡贾丁魏薛叶阎潘杜戴夏钟汪田姜姚谭廖邹熊郝孔崔康邱秦顾侯"
    U"邵孟汤尹黎乔贺赖龚聂柯芈檀俞辜昊洁晓春旭伟勇杰涛鹏斌宇浩俊峰辉健磊洋艳丽敏芳玲婷雪梅凯鑫瑞晨睿博毅耀烨钰廷昌镐"
    U"赫薰铉勋桓朴申禹哲泽豪嘉宏恒泉松柏竹仁智永昭彬"
    // Traditional forms
    U"這個們來為國說會對於著過發裡種經麼學現當沒動還進樣從實軍無與長機關點業兩問應頭體見產話內給門兒東聲員論處義幾認"
    U"條氣別總電數報結務場計資許統區隊決馬書則聽卻達強難權設記類據邊張該規萬覺術領確傳師觀讓識帶導爭運風聯組車親極辦"
    U"議證轉遠臺單羅愛擊備連調團價華離請際約複線斷滿視須寫稱嗎輕廣標談歷專號較語選紅雖勢參節敵陳態興驗夠續講緊黃絕項"
    U"雙紀舉殺蘇錢網熱樂剛獨錯蘭試腦預誰陽繼陸習歡龍樹層衝漢簡靜檢協劉楊趙吳孫鄭謝韓馮蕭鄧呂盧蔣葉鍾賴傑偉勳輝貼擋夾"
    U"壓掛虛誤輪聖譜榮"
    // Japanese
    U"藤井佐伊鈴橋辺斎齋齊吉岡島嶋崎川野谷森池坂宮沢澤浜濱塚瀬菅栄広郎彦幸弘裕介輔隆敬慎悟聡豊羽善丸尾桐杉戸堀桑柳芝"
    U"遼淳紗菜奈恵織実関対気発読売毎経済産駄残応県歳様仕込押続総戻両転険悪横振穴矢倉換筋詰寄右左竜圭杏挑催館予順優賞"
    U"稽慮費掲載昼休憩録評価値"
    // Korean
    U"가각갈감갑강같개거건걸검것게겠격견결겸경고곡곤골곳공과관광교구군굴궁권귀규균그극근글금길깊까께꼬꾸끊끝나난날남"
    U"낮내냐너넘네녀년노논놀높놓누눈느는늘능니님다달담답당더던덤데도독돌동되된될됩두드득든들등디따때또뜻라락란람랑래"
    U"랭략량러런럼렇레려력련렬렸령례로록론롭료룡루류륜률르른를름리린림립마막만많말맞맥맹머먹먼메며면명몇모목몰못묘무"
    U"문물미민및밀받반발방버번벌범법변별병보복본볼봉부북붙브비빈빠뿐사산살삼상새색생서석선설섭성세소속손솔송순술숭쉬"
    U"스슬습식신실심십싸쌍써쓰씨아악안않알암압았앞애야약양어억언얼엄업없었에여역연열염였영예오옥온올옹와완왔왕외요용"
    U"우욱운울움웅원월위유육윤율으은을음응의익인일임입있자작잔잘잡장재쟁저적절점접제젖져조족존좀종좋좌죠주죽준줄중즈"
    U"즉증지직진질짐째쪽차착찬참창찾채책처천철첫청체촌총추축춘출충취측층치칙친칠침커컵코크큰클키타탁탄탈탕태택터테토"
    U"통투트특티파판팔패퍼페편평포표푸풀품풍프피필하학할함합항해했행향허헌험혁현협형혜호혹혼홍화확환활황효후훈휘휴흐"
    U"흥희히힘웨싱";

// All costs are in bits, so a lead of n makes one reading 2^n times as likely as another.
constexpr int too_close = 4;
constexpr int certain_lead = 12;
constexpr int decisive_lead = 60;
constexpr int declaration_bonus = 18;
constexpr int valid_utf8_bonus = 12;
constexpr int everyday_cost = 11;
constexpr int odd_cost = 16;
constexpr int exotic_cost = 24;
constexpr int undecodable_cost = 30;
/// Counted in bytes above ASCII.
constexpr std::size_t one_short_name = 8;

/// For Han and Hangul; 0 for a character that the lists lack.
constexpr auto familiar_costs = [] {
  std::array<std::uint8_t, 0xD800> costs{};
  for (const char32_t code : everyday_words) costs[code] = code < U'가' ? everyday_cost : 9;
  for (const char32_t code : game_words) costs[code] = code < U'가' ? 8 : 7;
  return costs;
}();

constexpr bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }
constexpr bool is_among(char32_t code, std::u32string_view codes) { return codes.find(code) != npos; }
constexpr bool is_ascii_letter(char32_t code) { return code < 0x80 && is_letter(static_cast<char>(code)); }

/// A character with those around it.
struct Context {
  char32_t second_before = 0;
  char32_t before = 0;
  char32_t code = 0;
  char32_t after = 0;

  int letters_beside() const {
    if (before >= 0x80 && is_ascii_letter(second_before)) return 1;  // the second é of créé
    return (is_ascii_letter(before) ? 1 : 0) + (is_ascii_letter(after) ? 1 : 0);
  }
  bool stands_alone() const { return before < 0x80 && after < 0x80; }
};

/// Each national standard puts the characters of daily use in a first level, and extensions outside both levels.
int word_cost(const Encoding& encoding, char32_t code) {
  // Korean records seldom use Han characters, and simplified Chinese ones seldom the traditional forms of GBK.
  const int familiar = familiar_costs[code];
  if (familiar > 0 && encoding != Encoding::gb18030)
    return familiar + (encoding == Encoding::cp949 && code < U'가' ? 5 : 0);
  const std::string bytes = bytes_of(encoding, to_utf8(code)) + "  ";
  const auto pair = static_cast<char32_t>(byte_of(bytes[0]) << 8 | byte_of(bytes[1]));
  const bool is_euc = byte_of(bytes[0]) >= 0xA1 && byte_of(bytes[1]) >= 0xA1;
  if (familiar > 0) return familiar + (is_euc ? 0 : 4);
  if (encoding == Encoding::utf8) return 15;
  if (encoding == Encoding::cp932) return pair <= 0x9872 ? 14 : 19;
  if (encoding == Encoding::big5 && within(pair, 0xA440, 0xF9DC)) return pair <= 0xC67E ? 15 : 19;
  if (!is_euc) return encoding == Encoding::gb18030 ? 21 : exotic_cost;
  if (encoding == Encoding::cp949) return pair <= 0xC8FE ? 16 : 19;
  return pair <= (encoding == Encoding::euc_jp ? 0xCFD3U : 0xD7F9U) ? 14 : 18;
}

constexpr std::u32string_view western_signs = U"\u00A0°ºª½¼¾©®´«»¿¡£§·×±‘’“”„–—…•€";

/// Accented letters stand inside words of ASCII letters; a run of them is other text read wrongly.
int western_cost(const Context& at) {
  if (is_among(at.code, U"áàâãäåçéèêëíîïñóôõöøúùüßÁÄÅÉÖØÜšžŠ")) return 13 - 4 * at.letters_beside();
  if (within(at.code, U'À', U'ɏ')) return 16 - 3 * at.letters_beside();
  if (is_among(at.code, western_signs)) return at.stands_alone() ? 9 : 15;
  return within(at.code, 0x80, 0x9F) ? undecodable_cost : 18;
}

/// Whether a West European language would put the character there.
bool is_western(const Context& at) {
  const bool follows_small_letter = within(at.before, U'a', U'z');
  if (is_among(at.code, U"¿¡£¼½¾")) return !follows_small_letter && at.stands_alone();
  if (is_among(at.code, western_signs)) return at.stands_alone() || at.letters_beside() > 0;
  if (within(at.code, U'À', U'Þ') || is_among(at.code, U"ŠŽŒ"))
    return !follows_small_letter && (at.letters_beside() > 0 || (at.stands_alone() && is_among(at.code, U"ÀÈÉ")));
  if (!within(at.code, U'ß', U'ÿ') && !is_among(at.code, U"šžœ")) return false;
  return at.letters_beside() > 0 || (at.stands_alone() && is_among(at.code, U"àèéå"));
}

/// Portuguese has `ã` before a few letters and at the end of a few words. Romanian `ă` reads as it anywhere.
bool is_portuguese_tilde(const Context& at) {
  if (is_ascii_letter(at.after)) return is_among(at.after, U"oeisz");
  return is_among(at.before, U"mhçnelfvrgu") || (at.second_before == U's' && at.before == U't');
}

/// Estonian has `õ` in the first syllable. Hungarian `ő`, which reads as it, mostly comes later.
bool is_estonian_tilde(const Context& at) {
  const bool is_early = at.before == U'õ' || (!is_ascii_letter(at.second_before) && at.second_before < U'À');
  return is_early && (is_ascii_letter(at.after) || at.after == U'õ');
}

/// Whether the character stands where no West European language has it, as other Latin alphabets do when misread.
bool is_misplaced(const Context& at) {
  constexpr std::u32string_view vowels = U"aeiouyáéíóúAEIOU";
  switch (at.code) {
    case U'ì':
    case U'ù':
    case U'º': return is_ascii_letter(at.after);
    case U'þ': return is_ascii_letter(at.before) && at.after != U'ó';
    case U'ã': return !is_portuguese_tilde(at);
    case U'±': return is_ascii_letter(at.before);
    case U'è': return is_among(at.after, vowels);
    case U'ñ': return !is_among(at.after, vowels);
    case U'æ': return is_among(at.before, vowels);
    case U'ï': return !is_among(at.before, vowels);
    case U'õ': return at.after != U'e' && !is_estonian_tilde(at);
    case U'œ': return at.after != U'u' && at.after != U'i';
    default: return !is_western(at) && at.letters_beside() > 0;
  }
}

/// One bit for each alphabet that has the letter.
unsigned alphabets_with(char32_t letter) {
  // French, Portuguese and Spanish, Catalan and Italian, German and Nordic, Icelandic, Estonian, and what Czech shares
  // with them.
  constexpr std::array<std::u32string_view, 7> alphabets{U"àâæçèéêëîïôöùûüÿœŒ", U"àáâãçéêíñóôõúü", U"àçèéìíïòóùúü",
                                                         U"äåæéöøüß",           U"áæéíðóöúýþ",     U"äõöüšžŠŽ",
                                                         U"áäéíóôöúüýšžŠŽ"};
  unsigned found = 0;
  for (const std::u32string_view alphabet : alphabets)
    found = found << 1U | (is_among(within(letter, U'À', U'Þ') ? letter + 0x20 : letter, alphabet) ? 1U : 0U);
  return found;
}

/// Czech, Polish or Turkish read as Latin-1 has Western letters too, but no language spells a word with them so.
EncodingGuess checked_as_western(std::string_view bytes, EncodingGuess guess) {
  constexpr unsigned any_alphabet = ~0U;
  const std::string text = decoded(Encoding::latin1, bytes);
  int words = 0;
  int garbled = 0;
  unsigned alphabets = any_alphabet;
  Context at;
  const auto step = [&](char32_t next, std::string_view /*bytes*/) {
    at = {at.before, at.code, at.after, next};
    const bool is_inner_plural = at.before == U'ã' && at.code == U's' && is_ascii_letter(at.after);
    if (is_inner_plural || (at.code >= 0x80 && is_misplaced(at))) alphabets = 0;
    if (within(at.code, U'À', U'ž') && at.code != U'×') {
      alphabets &= alphabets_with(at.code);
    } else if (alphabets != any_alphabet && !is_ascii_letter(at.code)) {
      ++words;
      garbled += std::exchange(alphabets, any_alphabet) == 0 ? 1 : 0;
    }
  };
  for_each_character(text + "  ", step);
  guess.reads_badly = guess.reads_badly || garbled * 8 > words;
  // Turkish ı, ğ and ş come out as these, which Icelandic and Czech seldom have without an acute accent nearby.
  // Nor does Turkish have ğ after a consonant, or names in -sson.
  const bool may_be_turkish = contains_any(text, {"ý", "ð", "þ", "Ý"}) &&
                              !contains_any(text, {"á", "í", "ó", "ú", "æ", "rð", "gð", "fð", "ðv", "sson"});
  guess.is_certain = guess.is_certain && !guess.reads_badly && !may_be_turkish;
  return guess;
}

/// Kana, punctuation, symbols and other alphabets.
int sign_cost(const Encoding& encoding, char32_t code) {
  const bool is_utf8 = encoding == Encoding::utf8;
  const bool is_japanese = is_utf8 || encoding == Encoding::cp932 || encoding == Encoding::euc_jp;
  if (within(code, U'ぁ', U'ん') || within(code, U'ァ', U'ヶ') || code == U'ー') return is_japanese ? 8 : 13;
  if (within(code, U'｡', U'ﾟ')) return encoding == Encoding::cp932 ? 10 : 16;
  if (within(code, U'０', U'９') || is_among(code, U"　、。，：！？（）「」“”・…▲△々")) return 8;
  if (within(code, U'！', U'～') || within(code, 0x3000, 0x301F)) return 13;
  if (within(code, U'Α', U'џ')) return is_utf8 ? 12 : 15;
  if (within(code, 0x2010, 0x266F) || within(code, U'ㄱ', U'ㅣ')) return 16;
  return exotic_cost + (is_utf8 ? 4 : 0);
}

int character_cost(const Encoding& encoding, const Context& at) {
  // A name cut inside a character is a known kind of damage to UTF-8.
  if (at.code == replacement_character)
    return encoding == Encoding::utf8 && at.before >= 0x3040 && at.before < 0xD7A4 ? 14 : undecodable_cost;
  if (encoding == Encoding::latin1 || (encoding == Encoding::utf8 && at.code <= U'ɏ')) return western_cost(at);
  if (within(at.code, U'À', U'ɏ')) return western_cost(at) + 8;
  if (!within(at.code, 0x4E00, 0x9FFF) && !within(at.code, U'가', U'힣')) return sign_cost(encoding, at.code);
  return word_cost(encoding, at.code) + (is_ascii_letter(at.before) && is_ascii_letter(at.after) ? 5 : 0);
}

/// The text that one encoding makes of the bytes.
struct Candidate {
  Encoding encoding;
  int cost = 0;
  std::string text;
  bool decodes = true;
  /// Of those above ASCII.
  int characters = 0;
  int odd_characters = 0;
  int familiar_characters = 0;

  void read(std::string_view bytes) {
    decodes = decode(encoding, bytes, text).first_damage == npos;
    Context at;
    int open_brackets = 0;
    const auto step = [&](char32_t next, std::string_view /*bytes*/) {
      at = {at.before, at.code, at.after, next};
      if (at.before != U'\\') open_brackets += (at.code == U'[' ? 1 : 0) - (at.code == U']' ? 1 : 0);
      // Another reading may take an ASCII byte as the second half of a character, so it must not be free here.
      cost += at.code < 0x80 ? 4 : rate(at);
    };
    for_each_character(text, step);
    step(0, {});
    // So may it take the bracket that ends a value, and with it the next move.
    cost += 12 * std::clamp(open_brackets, 0, 4);
  }

  int rate(const Context& at) {
    const int bits = character_cost(encoding, at);
    const bool is_lone_half_width_kana =
        within(at.code, U'｡', U'ﾟ') && !within(at.before, U'｡', U'ﾟ') && !within(at.after, U'｡', U'ﾟ');
    ++characters;
    if (encoding == Encoding::latin1 ? !is_western(at) : bits > odd_cost || is_lone_half_width_kana) ++odd_characters;
    // The small letters of KOI8-R read as this half of the half-width kana.
    familiar_characters += bits <= everyday_cost && !within(at.code, U'ﾀ', U'ﾟ') ? 1 : 0;
    return bits;
  }

  /// Cyrillic or Greek read as Han or Hangul gives valid characters, but few of daily use.
  bool lacks_words() const {
    return encoding != Encoding::utf8 && encoding != Encoding::latin1 && familiar_characters * 2 < characters;
  }

  bool reads_badly() const {
    if (encoding == Encoding::latin1) return odd_characters * 8 > characters;
    return encoding != Encoding::utf8 && odd_characters * 2 > characters;
  }
};

Candidate read_as(const Encoding& encoding, std::string_view bytes, int cost = 0) {
  Candidate candidate{encoding, cost};
  candidate.read(bytes);
  return candidate;
}

std::size_t count_above_ascii(std::string_view bytes) {
  return bytes.size() - static_cast<std::size_t>(std::ranges::count_if(bytes, is_ascii));
}

/// The first `count` or so bytes above ASCII, with the ASCII next to them. No character is cut in two.
std::string sample_of(std::string_view bytes, std::size_t count) {
  std::string sample;
  for (std::size_t seen = 0; !bytes.empty() && (seen < count || (byte_of(bytes[0]) >= '0' && seen < count * 2));) {
    const std::size_t plain = ascii_prefix(bytes);
    const std::string_view run = bytes.substr(0, plain);
    sample.append(run.substr(0, 4));
    if (plain > 4) {
      // Brackets must still pair up without the ASCII that is left out.
      const auto closed = std::ranges::count(run.substr(4), ']') - std::ranges::count(run.substr(4), '[');
      sample.append(static_cast<std::size_t>(std::min<std::ptrdiff_t>(std::abs(closed), 4)), closed > 0 ? ']' : '[');
      sample += is_letter(run.back()) ? run.back() : ' ';
    }
    sample.append(bytes.substr(plain, 1));
    bytes.remove_prefix(std::min(plain + 1, bytes.size()));
    seen += seen >= count && plain > 0 ? count : 1;
  }
  return sample.append(bytes.substr(0, std::min<std::size_t>(ascii_prefix(bytes), 4)));
}

/// A few GBK or EUC characters can pass for UTF-8 by chance; several wide characters or a long text cannot.
bool is_utf8_beyond_doubt(std::string_view valid_utf8) {
  int evidence = 0;
  for (std::size_t at = ascii_prefix(valid_utf8); at < valid_utf8.size(); at += ascii_prefix(valid_utf8.substr(at))) {
    evidence += byte_of(valid_utf8[at++]) >= 0xE0 ? 2 : 1;
    if (evidence >= 12) return true;
  }
  return evidence == 0;
}

/// Servers cut names inside a character. No legacy text has so many whole CJK characters of UTF-8 by chance.
bool is_damaged_utf8(std::string_view bytes) {
  int whole = 0;
  int broken = 0;
  for (std::size_t at = ascii_prefix(bytes); at < bytes.size() && broken < 16; at += ascii_prefix(bytes.substr(at))) {
    const Character character = first_utf8(bytes.substr(at));
    if (!character.valid) ++broken;
    if (within(character.code, 0x3040, 0xD7A3)) ++whole;
    at += character.length;
  }
  return broken < 16 && whole >= 3 + broken;
}

/// Best first.
std::vector<Candidate> rank_candidates(std::string_view sample, const EncodingHints& hints, bool is_utf8) {
  const int abroad = hints.japanese ? 12 : 0;
  std::vector<Candidate> candidates{{Encoding::utf8, is_utf8 ? -valid_utf8_bonus : 0},
                                    {Encoding::cp932, hints.japanese ? 0 : 1},
                                    {Encoding::gb18030, abroad},
                                    {Encoding::cp949, abroad + 1},
                                    {Encoding::latin1, abroad / 2 + 1},
                                    {Encoding::big5, abroad + 3},
                                    {Encoding::euc_jp, 5}};
  for (Candidate& candidate : candidates) {
    candidate.read(sample);
    if (candidate.encoding != (hints.declared ? hints.declared : hints.expected)) continue;
    // Editors write UTF-8 or Latin-1, their default, over whatever they loaded, so those labels say less.
    const bool is_default = candidate.encoding == Encoding::utf8 || candidate.encoding == Encoding::latin1;
    candidate.cost -= is_default || !candidate.decodes ? declaration_bonus / 3 : declaration_bonus;
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  std::erase_if(candidates, [best = candidates[0]](const Candidate& other) {
    return other.encoding != best.encoding && other.text == best.text;
  });
  // Bytes that no charset can decode read alike in all of them. Callers still need a second best.
  if (candidates.size() == 1) candidates.push_back({candidates[0].encoding, candidates[0].cost + certain_lead});
  return candidates;
}

/// Whether a declaration that lost the comparison stands all the same, for want of evidence against it.
bool outweighs(const Candidate& declared, const Candidate& best, std::size_t evidence, int lead) {
  if (!declared.decodes || (declared.encoding == Encoding::latin1 && declared.reads_badly())) return false;
  // Known words in valid UTF-8 do not come about by chance.
  if (best.encoding == Encoding::utf8 && best.decodes && best.familiar_characters >= 2) return false;
  return declared.encoding == Encoding::latin1 ? best.encoding != Encoding::utf8
                                               : evidence <= 2 * one_short_name || lead < certain_lead;
}

EncodingGuess compare_candidates(std::string_view bytes, const EncodingHints& hints, bool is_utf8) {
  std::string sample = sample_of(bytes, 96);
  std::vector<Candidate> ranked = rank_candidates(sample, hints, is_utf8);
  if (ranked[1].cost - ranked[0].cost < decisive_lead && count_above_ascii(sample) >= 96)
    ranked = rank_candidates(sample = sample_of(bytes, 2048), hints, is_utf8);
  const Candidate& best = ranked[0];
  const int lead = ranked[1].cost - best.cost;
  const std::size_t evidence = count_above_ascii(sample);
  EncodingGuess guess{.encoding = best.encoding, .is_clean_utf8 = is_utf8 && best.encoding == Encoding::utf8};
  if (hints.declared) {
    const auto declared = std::ranges::find(ranked, *hints.declared, &Candidate::encoding);
    const bool gives_same_text = declared == ranked.end() && decoded(*hints.declared, sample) == best.text;
    if (declared == ranked.begin() || gives_same_text) return {*hints.declared, true, {}, false, guess.is_clean_utf8};
    if (declared != ranked.end() && outweighs(*declared, best, evidence, declared->cost - best.cost))
      return {*hints.declared};
  }
  if (best.encoding != hints.expected && lead < too_close) guess.rival = ranked[1].encoding;
  guess.reads_badly = best.reads_badly();
  const bool has_evidence =
      evidence > one_short_name || (guess.is_clean_utf8 && !hints.declared) || best.encoding == hints.expected;
  guess.is_certain = lead >= certain_lead && has_evidence && !guess.reads_badly &&
                     (best.encoding == hints.expected || !best.lacks_words());
  return guess;
}

bool opens_as_cp932(std::string_view bytes, std::size_t sample_size) {
  const Candidate start = read_as(Encoding::cp932, sample_of(bytes, sample_size));
  return start.decodes && start.characters >= 12 && start.familiar_characters * 4 >= start.characters * 3;
}

bool is_guessable(const Encoding& encoding) {
  return is_one_of(encoding.name(), {"UTF-8", "UTF-16", "CP932", "GB18030", "CP949", "ISO-8859-1", "Big5", "EUC-JP"});
}

}  // namespace

EncodingGuess guess_encoding(std::string_view bytes, const EncodingHints& hints) {
  const std::string_view rest = bytes.substr(ascii_prefix(bytes));
  if (rest.empty() && has_shifted_text(bytes)) {
    if (hints.declared && contains(hints.declared->name(), "2022")) return {*hints.declared};
    if (contains_any(bytes, {"\x1B$B", "\x1B$@"})) return {Encoding::labelled(iso_2022_jp).value_or(Encoding::utf8)};
  }
  const bool is_utf8 = is_valid_utf8(rest);
  const std::optional<Encoding> named = hints.declared ? hints.declared : hints.expected;
  if (is_utf8 && (named == Encoding::utf8 || is_utf8_beyond_doubt(rest))) return {.is_clean_utf8 = true};
  if (hints.declared && !is_guessable(*hints.declared) && !is_utf8) return {*hints.declared};
  // This spares most Shift_JIS shogi records the trial of every other encoding.
  if (!is_utf8 && hints.japanese && (opens_as_cp932(rest, 24) || opens_as_cp932(rest, 144))) return {Encoding::cp932};
  if (!is_utf8 && named.value_or(Encoding::utf8) == Encoding::utf8 && is_damaged_utf8(bytes)) return {Encoding::utf8};
  // Latin-1 is the default of SGF, so Western text needs no more evidence than to read well.
  if (!is_utf8 && !hints.japanese && named.value_or(Encoding::latin1) == Encoding::latin1) {
    if (const Candidate western = read_as(Encoding::latin1, sample_of(bytes, 96)); western.odd_characters == 0)
      return checked_as_western(bytes, {Encoding::latin1});
  }
  const EncodingGuess guess = compare_candidates(bytes, hints, is_utf8);
  return guess.encoding == Encoding::latin1 ? checked_as_western(bytes, guess) : guess;
}

}  // namespace kifu
