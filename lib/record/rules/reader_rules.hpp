#pragma once

// The rules that readers raise, with their messages.
#include "record/rules/bad_header.hpp"
#include "record/rules/damaged_text.hpp"
#include "record/rules/encoding.hpp"
#include "record/rules/limit.hpp"
#include "record/rules/nonstandard.hpp"
#include "record/rules/syntax.hpp"
#include "record/rules/terms.hpp"
#include "record/rules/unsupported_game.hpp"
