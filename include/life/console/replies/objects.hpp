#pragma once

#include "life/analysis/census.hpp"
#include "life/analysis/identify.hpp"
#include "life/analysis/search.hpp"
#include "life/console/reply.hpp"

namespace life {

Reply identity_reply(const Identity& identity, const Look& look);
/// Row n leads to `visit n`.
Reply census_reply(const Census& census, const Look& look);
Reply search_reply(const SearchResult& result, const Look& look);

} // namespace life
