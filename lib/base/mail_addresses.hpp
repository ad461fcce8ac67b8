#pragma once

#include <string>
#include <string_view>

namespace kifu {

/// The text with a `*` for each byte of each e-mail address, so that offsets into it stay true. An address that `…`
/// cuts short counts too, and so does one with escapes, soft line breaks or full-width characters in it.
std::string without_mail_addresses(std::string_view text);

}  // namespace kifu
