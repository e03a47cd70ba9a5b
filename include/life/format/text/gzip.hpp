#pragma once

#include "life/core/budget.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace life {

bool is_gzip(std::string_view bytes);

/// Throws Error, naming `source`, if the data is damaged or inflates past `limit` bytes. Other
/// bytes after the gzip data count as damage, unless `spare` is given, which then gets their
/// number.
std::string gunzip(std::string_view bytes, std::size_t limit, const std::string& source,
                   const Budget& budget = {}, std::size_t* spare = nullptr);

/// Up to `size` bytes from the start of gzip data, which may be cut short or damaged after them.
std::string gunzip_start(std::string_view bytes, std::size_t size);

/// `level` runs from 1, the fastest, to 9, the smallest.
std::string gzip(std::string_view bytes, int level = 6, const Budget& budget = {});

} // namespace life
