// Times a soup search on one thread: by the tile engine alone, and with the soup field on each
// instruction set that this processor has. Prints a Markdown table.

#include "life/analysis/search/search.hpp"

#include <ctime>
#include <fmt/format.h>

namespace life {
namespace {

struct TimedSearch {
    double soups_per_second;
    std::string result;
};

TimedSearch timed_search(const SearchRequest& request)
{
    const std::clock_t start = std::clock();
    const SearchResult result = search_soups(request);
    const auto seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    return {static_cast<double>(request.soups) / seconds, search_to_json(result)};
}

bool print_rates(const std::string& symmetry, std::uint64_t soups)
{
    SearchRequest request{.seed = "bench",
                          .soups = soups,
                          .engine = {.name = "tile", .threads = 1},
                          .symmetry = symmetry};
    const TimedSearch by_tiles = timed_search(request);
    fmt::print("| {} | `--engine tile`, {} | {:.0f} |\n", symmetry, name_of(best_target()),
               by_tiles.soups_per_second);
    request.engine.name = automatic_engine;
    for (const Target target : supported_targets()) {
        if (target == Target::portable) {
            continue;
        }
        request.target = target;
        const TimedSearch search = timed_search(request);
        if (search.result != by_tiles.result) {
            fmt::print(stderr, "the result on {} is not the tile engine's\n", name_of(target));
            return false;
        }
        fmt::print("| {} | Soup field, {} | {:.0f} |\n", symmetry, name_of(target),
                   search.soups_per_second);
    }
    return true;
}

} // namespace
} // namespace life

int main()
{
    fmt::print("| Symmetry | Run by | Soups a second |\n|---|---|--:|\n");
    return life::print_rates("C1", 50'000) && life::print_rates("D8_1", 10'000) ? 0 : 1;
}
