#include "life/render/movie.hpp"

#include "life/core/error.hpp"
#include "life/core/quantities.hpp"
#include "life/core/text.hpp"
#include "life/render/frame_renderer.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr int max_png_side = 1600;
constexpr int max_gif_side = 800;
/// The share of the progress that planning stands for.
constexpr double planning_share = 0.2;

bool is_png_name(std::string_view path) { return lower_case(path).ends_with(".png"); }

void check_movie_request(std::string_view path, std::optional<unsigned> frames)
{
    if (!is_picture_name(path)) {
        throw Error(fmt::format("a picture's name must end in .png or .gif, not '{}'", path));
    }
    if (frames && (*frames == 0 || *frames > max_movie_frames)) {
        throw Error(fmt::format("the number of frames must be from 1 to {}", max_movie_frames));
    }
    if (is_png_name(path) && frames.value_or(1) > 1) {
        throw Error(
            fmt::format("a PNG holds one frame, not {}; use .gif for an animation", *frames));
    }
}

/// In hundredths of a second. A short cycle is slowed down, or it would only flicker.
int frame_delay(const MoviePlan& plan, const MovieOptions& options)
{
    if (options.delay) {
        // Browsers treat a delay of less than two hundredths as ten.
        return std::max(static_cast<int>((options.delay->count() + 5) / 10), 2);
    }
    constexpr int quickest = 5;
    constexpr int slowest = 40;
    constexpr int cycle_time = 100;
    const auto cycle = static_cast<int>(plan.period != 0 ? plan.period : plan.frames);
    return std::clamp(cycle_time / cycle, quickest, slowest);
}

Movie render_png(const World& world, const Palette& palette, const MovieOptions& options)
{
    FrameRenderer renderer(options.view ? MoviePlan{*options.view} : plan_still(world), palette,
                           max_png_side, options.cell_pixels);
    const Image image = renderer.draw(world, 0);
    return {encode_png(image, renderer.colours()), image.width, image.height, 1};
}

Movie render_gif(const World& world, const Palette& palette, const MovieOptions& options)
{
    MovieOptions planning = options;
    planning.budget = options.budget.part(0, planning_share);
    const MoviePlan plan = plan_animation(world, planning);
    const Budget budget = options.budget.part(planning_share, 1);

    FrameRenderer renderer(plan, palette, max_gif_side, options.cell_pixels);
    const auto engine = make_engine(options.engine);
    engine->load(world);
    unsigned time = plan.lead_in - std::min(plan.lead_in, colour_warm_up);
    advance_fully(*engine, Count{time} * options.step, budget);
    Image frame = renderer.draw(engine->snapshot(), time);
    const auto next_frame = [&] {
        advance_fully(*engine, options.step, budget);
        frame = renderer.draw(engine->snapshot(), ++time);
    };
    while (time < plan.lead_in) {
        next_frame();
    }

    GifEncoder gif(renderer.width(), renderer.height(), renderer.colours());
    Image loop_start;
    bool loops = false;
    for (unsigned done = 0; done < plan.frames; ++done) {
        budget.check();
        budget.report(static_cast<double>(done) / plan.frames);
        if (loops && done > plan.repeats_from + plan.period) {
            gif.repeat(plan.period);
        } else {
            if (done == plan.repeats_from) {
                loop_start = frame;
            }
            gif.add(frame, frame_delay(plan, options));
            next_frame();
            loops = loops || (plan.period != 0 && done + 1 == plan.repeats_from + plan.period &&
                              frame == loop_start);
        }
        // Growing the string copies it, so it may take only half of the limit.
        if (gif.size() > options.engine.memory_limit / 2) {
            throw memory_error("the animation", options.engine.memory_limit);
        }
    }
    const bool seamless = loops && plan.repeats_from == 0 && plan.frames % plan.period == 0;
    return {gif.finish(), renderer.width(), renderer.height(), plan.frames, seamless};
}

} // namespace

std::string Movie::size_text() const
{
    return fmt::format("{}x{} pixels, {}", width, height, counted(frames, "frame"));
}

bool is_picture_name(std::string_view path)
{
    return is_png_name(path) || lower_case(path).ends_with(".gif");
}

Movie render_movie(const World& world, std::string_view path, const MovieOptions& options)
{
    check_movie_request(path, options.frames);
    const Palette palette(options.theme ? *options.theme : themes().front(), world.rule);
    return is_png_name(path) ? render_png(world, palette, options)
                             : render_gif(world, palette, options);
}

} // namespace life
