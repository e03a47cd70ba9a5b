#pragma once

#include <string_view>

namespace life {

/// Throws an Error that names the kind, if `body` is written as a kind of rule that other programs
/// run and this one does not. `body` is a view into `text`, which the error quotes.
void refuse_unsupported_kind(std::string_view text, std::string_view body);

} // namespace life
