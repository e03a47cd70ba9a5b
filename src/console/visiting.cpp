#include "life/console/visiting.hpp"

#include "life/console/ready_commands.hpp"

#include <fmt/format.h>

namespace life {
namespace {

void visit_entry(ChangeContext& context, std::size_t number)
{
    const std::shared_ptr<Tour> tour = context.view_state().tour;
    if (!tour || tour->edit != context.game().era().edit) {
        throw Error("there is no list for this board; first type clusters, top, census or end");
    }
    if (const std::size_t entries = tour->stops.size(); number > entries) {
        throw Error(entries == 0 ? "the list has no entries"
                                 : fmt::format("the list has entries 1 to {}", entries));
    }
    Destination& stop = tour->stops[number - 1];
    context.apply(change::Visit{tour->origin, stop.generation, stop.board});
    tour->edit = context.game().era().edit;
    show_next_place(context, stop);
}

} // namespace

void set_tour(Context& context, Tour tour)
{
    auto kept = std::make_shared<Tour>(std::move(tour));
    context.steer([&](ViewState& state) { state.tour.swap(kept); });
}

void show_next_place(Context& context, Destination& stop)
{
    const std::size_t count = stop.places.size();
    const std::size_t turn = stop.visits++ % std::max<std::size_t>(count, 1);
    const auto place = count == 0 ? std::nullopt : std::optional(stop.places[turn]);
    context.steer([&](ViewState& state) {
        state.view.follow = false;
        place ? state.view.fit(place->grown(1)) : state.fit(context.world());
    });
    if (place) {
        context.note(fmt::format("{}{} at {}", stop.name,
                                 count > 1 ? fmt::format(" {} of {}", turn + 1, count) : "",
                                 context.look().cell(place->top_left())));
    }
    context.present(BoardNews{BoardNews::Occasion::visited, place.value_or(whole_plane)});
}

Command visit_command(std::size_t number)
{
    return {[number](ChangeContext& context) { visit_entry(context, number); },
            fmt::format("visit {}", number), PanelEffect::keeps};
}

} // namespace life
