#pragma once

#include <string>

#include "base/location.hpp"
#include "record/findings.hpp"
#include "render/style.hpp"

namespace kifu {

/// `path:line:column: error[rule]: message`
void append_headline(std::string& out, std::string_view path, const Finding& finding, Location location,
                     const Style& style, Severity severity);

}  // namespace kifu
