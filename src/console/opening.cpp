#include "life/console/opening.hpp"

#include "life/console/command_table.hpp"
#include "life/console/config.hpp"
#include "life/console/loading.hpp"
#include "life/core/work_scope.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// A newcomer may type `life learn` at the shell.
void load_first(ChangeContext& context, const std::string& name, const Opening& opening)
{
    try {
        load_into(context, name, opening.rule, opening.commands.empty());
    } catch (const Error&) {
        if (find_command(name) == nullptr || stamp_of(name)) {
            throw;
        }
        throw Error(fmt::format("'{0}' is a command, not a pattern; try 'life -c {0}'", name));
    }
}

} // namespace

void set_up(Player& player, const Opening& opening, const Budget& budget)
{
    const Caller caller{budget};
    ChangeContext context(player, caller);
    if (opening.use_config) {
        apply_config(context);
    }
    if (opening.pattern) {
        const WorkScope scope(budget.control);
        load_first(context, *opening.pattern, opening);
    } else if (opening.rule) {
        context.apply(change::SetRules{*opening.rule, context.world().mutation});
    }
    context.board()->begin();
}

} // namespace life
