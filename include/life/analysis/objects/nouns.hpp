#pragma once

#include <string>

namespace life {

/// "a block", "an eater 1", "Kok's galaxy". With `as_number`, "one block".
std::string with_article(const std::string& noun, bool as_number = false);
/// "loaves", "blocks on table", "copies of eater 1".
std::string plural_of(const std::string& noun);

} // namespace life
