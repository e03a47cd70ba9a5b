#include "life/tui/full_screen.hpp"

#include "life/console/line/printing.hpp"
#include "life/tui/app.hpp"

#include <cstdlib>

namespace life {

int run_full_screen(const Opening& opening, const EngineOptions& engine)
{
    App app(engine, opening.club);
    if (const auto warning = app.run(opening)) {
        print_fault({Message::Tone::warning, *warning});
    }
    if (app.must_leave_at_once()) {
        std::_Exit(0);
    }
    return 0;
}

} // namespace life
