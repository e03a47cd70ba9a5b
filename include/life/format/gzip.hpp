#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace life {

bool is_gzip(std::string_view bytes);

/// Throws Error, naming `source`, if the data is damaged or inflates past `limit` bytes.
std::string gunzip(std::string_view bytes, std::size_t limit, const std::string& source);

/// `level` runs from 1, the fastest, to 9, the smallest.
std::string gzip(std::string_view bytes, int level = 6);

} // namespace life
