#include "life/analysis/objects/identify.hpp"
#include "life/analysis/search/search.hpp"
#include "life/core/error.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/format/patterns/object_kind.hpp"

namespace life {

SearchResult with_speeds(SearchResult result, const Budget& budget)
{
    for (SearchObject& object : result.objects) {
        if (object_kind(object.apgcode) != ObjectKind::spaceship) {
            continue;
        }
        try {
            const World ship{.rule = result.rule,
                             .cells = decode_apgcode(object.apgcode, result.rule)};
            object.speed = identify(ship, {.threads = 1}, budget.silent()).speed;
        } catch (const Error&) {
            // A file may hold a code that is no pattern. The rest of the result is still good.
        }
    }
    return result;
}

} // namespace life
