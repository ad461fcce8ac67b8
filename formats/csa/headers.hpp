#pragma once

#include <string>
#include <string_view>

/// CSA's `$` keys, and the KIF keys under which a record keeps its headers.
namespace kifu::csa {

/// The KIF key that means the same as a `$` key, or else that key itself.
std::string_view kif_key_for(std::string_view key);

/// The `$` key for a header; empty if that version has none that fits the value.
std::string_view key_for(std::string_view kif_key, std::string_view value, bool is_v3);

/// `YYYY/MM/DD HH:MM:SS` for a plain day with or without a time. Empty for a text that says more, or less.
std::string standard_time(std::string_view value);

/// `$NOTE` doubles a backslash. `\n` stays as it is, since KIF headers write a line break the same way.
std::string escaped_note(std::string_view text);
std::string unescaped_note(std::string_view value);

/// Whether a header with no `$` key may stand in a comment before the position, as `'key：value`.
bool is_comment_key(std::string_view kif_key);

}  // namespace kifu::csa
